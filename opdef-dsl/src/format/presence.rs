//! Uses what the anchors of groups prove about the fields inside them.
//!
//! A list that anchors its group has an entry. An optional attribute that is not known to be there
//! becomes a group of its own.

use opdef_tables::Field;

use super::node::{Branch, Kind, Node};
use super::owner::Owner;
use crate::model::{Element, Form, Sort};

pub(super) fn settle(owner: Owner<'_>, nodes: &mut [Node]) {
    settle_run(owner, nodes, &[], false);
}

/// The fields in `present` are known to be there.
fn settle_run(owner: Owner<'_>, nodes: &mut [Node], present: &[Field], in_each: bool) {
    for index in 0..nodes.len() {
        let is_bracketed = is_literal(nodes[..index].last(), ["(", "[", "<", "{"])
            && is_literal(nodes.get(index + 1), [")", "]", ">", "}"]);
        let node = &mut nodes[index];
        let is_present = node
            .parts(owner)
            .iter()
            .any(|part| present.contains(&part.field()));
        match &mut node.kind {
            // Empty brackets are never printed, but MLIR reads them.
            Kind::Many(..) if is_bracketed => {}
            Kind::Many(_, repetition) => repetition.at_least_one |= is_present,
            Kind::Each(each) => {
                each.repetition.at_least_one = each
                    .lists
                    .iter()
                    .any(|part| present.contains(&part.field()));
                settle_run(owner, &mut each.first, &[], true);
            }
            Kind::Branches(_, branches) => {
                for branch in branches {
                    let mut present = present.to_vec();
                    if let [only_anchor] = branch.anchors[..] {
                        present.push(only_anchor);
                    }
                    settle_run(owner, &mut branch.nodes, &present, in_each);
                }
            }
            Kind::Indent(nodes) | Kind::Definition(Branch { nodes, .. }) => {
                settle_run(owner, nodes, present, in_each)
            }
            Kind::Leaf(Element::Attr(attr, form)) if in_each => {
                // A boolean entry that anchors its group is shown by the group alone.
                let is_boolean = owner.sort(*attr, true) == Sort::BOOL;
                if is_present && *form == Form::Short && is_boolean {
                    *form = Form::Flag;
                }
            }
            Kind::Leaf(Element::Attr(attr, form))
                if !is_present && owner.attr(*attr).optional && *form != Form::Flag =>
            {
                *node = Node::optional(vec![Field::Attr(*attr)], vec![node.clone()], node.span);
            }
            _ => {}
        }
    }
}

fn is_literal(node: Option<&Node>, texts: [&str; 4]) -> bool {
    matches!(node, Some(Node { kind: Kind::Leaf(Element::Literal(text)), .. }) if texts.contains(&&**text))
}
