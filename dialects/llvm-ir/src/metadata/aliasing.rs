//! What an access tells alias analysis: access groups, alias scopes and TBAA.

use opdef_ir::{ArrayAttr, Attr, Error, Name, Result};
use opdef_llvm::llvm::{self, AccessGroupAttr, AliasScopeAttr, LlvmAttr, TbaaTagAttr};

use super::{Metadata, Node, string};
use crate::text::{commas, emit, flag, optional};

/// The fields of the mixin `AliasMetadata`.
pub(crate) struct Aliasing {
    pub access_groups: Option<ArrayAttr<AccessGroupAttr>>,
    pub alias_scopes: Option<ArrayAttr<AliasScopeAttr>>,
    pub noalias_scopes: Option<ArrayAttr<AliasScopeAttr>>,
    pub tbaa: Option<ArrayAttr<TbaaTagAttr>>,
}

/// The [`Aliasing`] of any op that has those fields.
macro_rules! aliasing {
    ($ir:expr, $op:expr) => {
        $crate::metadata::Aliasing {
            access_groups: $op.access_groups($ir),
            alias_scopes: $op.alias_scopes($ir),
            noalias_scopes: $op.noalias_scopes($ir),
            tbaa: $op.tbaa($ir),
        }
    };
}
pub(crate) use aliasing;

impl Metadata<'_> {
    /// Writes the attachments of an instruction.
    pub(crate) fn attach_aliasing(&mut self, out: &mut String, aliasing: &Aliasing) -> Result<()> {
        let ir = self.ir;
        // An instruction has room for one tag. With none it may alias anything, which is safe.
        if let Some(tags) = aliasing.tbaa
            && let [tag] = tags.to_list(ir)[..]
        {
            emit!(out, ", !tbaa {}", self.tbaa_tag(tag)?);
        }
        for (kind, scopes) in [
            ("alias.scope", aliasing.alias_scopes),
            ("noalias", aliasing.noalias_scopes),
        ] {
            if let Some(scopes) = scopes.filter(|it| !it.is_empty(ir)) {
                let list = self.cached(scopes, |this| this.alias_scopes(&scopes.to_list(ir)))?;
                emit!(out, ", !{kind} {list}");
            }
        }
        if let Some(groups) = aliasing.access_groups {
            match self.access_groups(groups)?[..] {
                [] => {}
                [group] => emit!(out, ", !llvm.access.group {group}"),
                ref groups => emit!(out, ", !llvm.access.group {}", self.tuple(commas(groups))),
            }
        }
        Ok(())
    }

    pub(super) fn access_groups(
        &mut self,
        groups: ArrayAttr<AccessGroupAttr>,
    ) -> Result<Vec<Node>> {
        groups
            .iter(self.ir)
            .map(|group| self.cached(group, |this| Ok(this.add("distinct !{}"))))
            .collect()
    }

    pub(crate) fn alias_scopes(&mut self, scopes: &[AliasScopeAttr]) -> Result<Node> {
        let scopes = scopes
            .iter()
            .map(|&scope| self.alias_scope(scope))
            .collect::<Result<Vec<_>>>()?;
        Ok(self.tuple(commas(&scopes)))
    }

    fn alias_scope(&mut self, scope: AliasScopeAttr) -> Result<Node> {
        let ir = self.ir;
        self.cached(scope, |this| {
            let domain = scope.domain(ir);
            let domain = this.cached(domain, |this| {
                Ok(this.identified(domain.id(ir), None, domain.description(ir)))
            })?;
            Ok(this.identified(scope.id(ir), Some(domain), scope.description(ir)))
        })
    }

    /// A scope or a domain. One whose `id` is a string is the same in every module.
    fn identified(&mut self, id: Attr, domain: Option<Node>, description: Option<Name>) -> Node {
        let ir = self.ir;
        let description = description.map(|it| string(ir, it));
        let rest = format!("{}{}", optional(", ", domain), optional(", ", description));
        match id.as_string() {
            Some(id) => self.tuple(format_args!("{}{rest}", string(ir, id))),
            None => self.self_referring(rest),
        }
    }

    fn tbaa_tag(&mut self, tag: TbaaTagAttr) -> Result<Node> {
        let ir = self.ir;
        self.cached(tag, |this| {
            let base = this.tbaa_type(tag.base_type(ir).into())?;
            let access = this.tbaa_type(tag.access_type(ir).into())?;
            let constant = flag(tag.constant(ir), ", i64 1");
            Ok(this.tuple(format_args!(
                "{base}, {access}, i64 {}{constant}",
                tag.offset(ir)
            )))
        })
    }

    fn tbaa_type(&mut self, node: Attr) -> Result<Node> {
        let ir = self.ir;
        self.cached(node, |this| match ir.dyn_cast(node) {
            Some(LlvmAttr::TbaaRootAttr(root)) => Ok(match root.id(ir) {
                Some(id) => this.tuple(string(ir, id)),
                None => this.self_referring(""),
            }),
            Some(LlvmAttr::TbaaTypeDescAttr(ty)) => {
                let mut operands = string(ir, ty.id(ir)).to_string();
                for member in ty.members(ir).iter(ir) {
                    emit!(
                        operands,
                        ", {}, i64 {}",
                        this.tbaa_type(member.node(ir))?,
                        member.offset(ir)
                    );
                }
                Ok(this.tuple(operands))
            }
            _ => Err(Error::new(format_args!(
                "`{}` is not a TBAA type",
                ir.display(node)
            ))),
        })
    }

    /// The node for the value of `llvm.mmra`: a tag, or a list of them.
    pub(crate) fn relaxation(&mut self, tags: Attr) -> Node {
        let ir = self.ir;
        let tags = ir
            .dyn_cast::<ArrayAttr<Attr>>(tags)
            .map_or([tags].into(), |list| list.to_list(ir));
        let tags = tags
            .into_iter()
            .filter_map(|tag| ir.dyn_cast::<llvm::MmraTagAttr>(tag));
        let nodes = Vec::from_iter(tags.map(|tag| {
            self.tuple(format_args!(
                "{}, {}",
                string(ir, tag.prefix(ir)),
                string(ir, tag.suffix(ir))
            ))
        }));
        match nodes[..] {
            [node] => node,
            _ => self.tuple(commas(&nodes)),
        }
    }
}
