//! Resolves a name in an expression.

use opdef_ir::number::Int;
use opdef_tables::{Builtin, Class, FLOAT_NAMES, Kinds, Returns, Scalar};

use super::Typer;
use super::calls::{find_builtin, required_arguments};
use crate::model::{self, Classes, DefinitionKind, Expr, ExprKind, ExprType};
use crate::resolve::Named;
use crate::syntax::ast::{self, Name};
use crate::{Diagnostic, Span};

const KEYWORDS: [&str; 10] = [
    "true", "false", "absent", "dynamic", "self", "parent", "operands", "results", "index", "none",
];

/// MLIR's widest integer type.
const MAX_WIDTH: u32 = (1 << 24) - 1;

/// The words that stand for a value in an expression.
pub fn expression_keywords() -> impl Iterator<Item = &'static str> {
    KEYWORDS.into_iter()
}

pub(super) fn class(name: &Name) -> Option<Class> {
    let word = name.keyword()?;
    Class::ALL
        .iter()
        .copied()
        .find(|class| class.name() == word)
}

pub(in crate::check) fn scalar(name: &Name) -> Option<Scalar> {
    let word = name.keyword()?;
    let width = |prefix| {
        let digits = word.strip_prefix(prefix)?;
        let is_decimal = digits.bytes().all(|digit| digit.is_ascii_digit());
        digits
            .parse()
            .ok()
            .filter(|width| is_decimal && *width <= MAX_WIDTH)
    };
    match word {
        "index" => Some(Scalar::Index),
        "none" => Some(Scalar::None),
        _ if let Some(width) = width("i") => Some(Scalar::Signless(width)),
        _ if let Some(width) = width("si") => Some(Scalar::Signed(width)),
        _ if let Some(width) = width("ui") => Some(Scalar::Unsigned(width)),
        _ => FLOAT_NAMES
            .into_iter()
            .find(|float| *float == word)
            .map(Scalar::Float),
    }
}

/// The hidden name of the op that a pattern calls `name`. That name itself stands for the result.
pub(in crate::check) fn op_alias(name: &str) -> String {
    format!("the op {name}")
}

pub(super) fn scalar_expr(scalar: Scalar, span: Span) -> Expr {
    Expr::new(
        ExprKind::Scalar(scalar),
        ExprType::of_classes(Classes::of_scalar(scalar)),
        span,
    )
}

/// A case has the value that a field which stores it reads as, which is negative if its top bit is
/// set.
fn case_expr(enumeration: &model::Enum, name: &str, span: Span) -> Option<Expr> {
    let value = stored_integer(&Int::from(enumeration.case(name)?.value), enumeration.width);
    let ty = ExprType::of_enum(enumeration.header.name.clone());
    Some(Expr::new(ExprKind::Int(value), ty, span))
}

/// What a signless integer of this width reads as, once it holds the bits of `value`.
pub(super) fn stored_integer(value: &Int, width: u32) -> Int {
    if width == 1 {
        value.wrap_unsigned(1)
    } else {
        value.wrap_signed(width)
    }
}

impl<'t> Typer<'t, '_> {
    /// The name that `a.b` is, if `a` is a dialect or an enum and not something with members.
    pub(super) fn qualified_name(&self, expr: &ast::Expr) -> Option<Name> {
        let name = expr.path()?;
        let (first, _) = name.text.split_once('.')?;
        let is_item = self
            .names()
            .find_definition(DefinitionKind::Op, &name)
            .is_some()
            || self.names().find_item(&name).is_some();
        let is_value =
            self.binds(first) || KEYWORDS.contains(&first) || self.scope.may_declare(first);
        (is_item || !is_value).then_some(name)
    }

    pub(super) fn name(&mut self, name: &Name, expected: &ExprType) -> Expr {
        self.known_name(name, expected).unwrap_or_else(|| {
            let functions = Builtin::ALL.iter().map(|it| it.row().name.to_owned());
            self.report_unknown_name(name, expected, "name", functions.collect());
            Expr::error(name.span)
        })
    }

    /// `None` if the name stands for nothing, which has not been reported.
    pub(super) fn known_name(&mut self, name: &Name, expected: &ExprType) -> Option<Expr> {
        let text = name.text.as_str();
        let span = name.span;
        if expected.is_only(Kinds::OP)
            && let Some(position) = self.local_position(&op_alias(text))
        {
            return Some(self.local_at(position, span));
        }
        // `self` in backticks is a field, and without them never is.
        if let Some((index, ty)) = self
            .scope
            .local(text)
            .filter(|_| !(name.escaped && text == "self"))
        {
            if let Some(field) = self.scope.field_behind(index) {
                self.names().refer(name, field.name().span);
            }
            return Some(Expr::new(ExprKind::Local(index), ty.clone(), span));
        }
        let field = self
            .scope
            .field(text)
            .filter(|_| name.keyword() != Some("self"));

        // What is expected decides between a field and a case or a type of the same name.
        if let Some(wanted) = self.env.enum_of(expected)
            && let Some(case) = case_expr(wanted, text, span)
        {
            let field_enum = field.and_then(|field| self.env.enum_of(&field.holds.ty));
            if field_enum.is_none_or(|found| found.header.name != wanted.header.name) {
                self.refer_to_case(name, wanted, text);
                return Some(case);
            }
        }
        if let Some(scalar) = scalar(name).filter(|_| expected.is_only(Kinds::TYPE)) {
            return Some(scalar_expr(scalar, span));
        }
        if let Some(field) = field {
            self.names().refer(name, field.name().span);
            return Some(Expr::new(
                ExprKind::Field(field.field),
                field.holds.ty.clone(),
                span,
            ));
        }
        if let Some(value) = self.bound_expression(name, expected) {
            return Some(value);
        }

        let mut global = self.global_name(name, expected)?;
        if self.scope.may_declare(text)
            && !matches!(global.kind, ExprKind::Bool(_) | ExprKind::Absent)
        {
            // It may be a field after all, of which nothing is known.
            global.ty = ExprType::ANY;
        }
        Some(global)
    }

    pub(super) fn report_unknown_name(
        &mut self,
        name: &Name,
        expected: &ExprType,
        what: &str,
        mut candidates: Vec<String>,
    ) {
        let names = self.names();
        let text = name.text.as_str();
        let item = names.find_item(name).map(|declared| &declared.item);
        if names.find_definition(DefinitionKind::Op, name).is_some()
            || class(name).is_some()
            || item.is_some_and(|item| !matches!(item, Named::Function(_)))
        {
            self.misplaced_constraint(&name.clone().into());
            return;
        }
        if self.scope.is_constant && self.is_declared_field(text) {
            return self.error(
                name.span,
                format!("this cannot depend on the field `{text}`"),
            );
        }
        if item.is_some() {
            return self.error(
                name.span,
                format!("the function `{text}` needs its arguments"),
            );
        }
        if let Some(diagnostic) = self.unknown_case(name, expected) {
            return self.report(diagnostic);
        }

        candidates.extend(self.scope.names());
        candidates.extend(KEYWORDS.map(str::to_owned));
        candidates.extend(names.names_in(name.span, |dialect| &dialect.items));
        candidates.extend(names.definition_names(DefinitionKind::Op, name.span));
        // In `a.b`, `a` is more likely a misspelt field than a dialect.
        let first = text.split('.').next().unwrap_or(text);
        let is_near_field = Diagnostic::new(name.span, "")
            .suggest(first, self.scope.names())
            .help
            .is_some();
        if is_near_field && !names.all.iter().any(|dialect| *dialect.name == *first) {
            self.unknown(what, &Name::new(first, name.span), &candidates);
        } else {
            self.unknown(what, name, &candidates);
        }
    }

    /// What to say of a name that was meant as a case of a known enum.
    fn unknown_case(&self, name: &Name, expected: &ExprType) -> Option<Diagnostic> {
        let (enumeration, case) = match name.text.rsplit_once('.') {
            Some((owner, case)) => (self.enum_named(owner, name.span)?, case),
            None => (self.env.enum_of(expected)?, name.text.as_str()),
        };
        if !self.scope.is_constant && self.scope.may_declare(&name.text) {
            return None;
        }
        let cases = enumeration
            .cases
            .iter()
            .map(|case| case.header.name.to_string());
        let message = format!("`{}` has no case `{case}`", enumeration.header.name);
        Some(Diagnostic::new(name.span, message).suggest(case, cases.chain(self.scope.names())))
    }

    fn is_declared_field(&self, name: &str) -> bool {
        self.scope
            .outline
            .is_some_and(|outline| outline.field(name).is_some())
    }

    /// A `let` of the definition, written out.
    fn bound_expression(&mut self, name: &Name, expected: &ExprType) -> Option<Expr> {
        let (declared, value) = self.scope.binding(&name.text)?;
        self.names().refer(name, declared.span);
        if let Some(start) = self.scope.open.iter().position(|open| *open == name.text) {
            // A cycle is reported at one place, wherever it is entered.
            let cycle = self.scope.open[start..]
                .iter()
                .filter_map(|open| self.scope.binding(open));
            let first = cycle
                .map(|(name, _)| name)
                .min_by_key(|name| name.span)
                .unwrap_or(name);
            self.error(first.span, format!("`{}` is defined by itself", first.text));
            return Some(Expr::error(name.span));
        }
        Some(self.in_place_of(&name.text, |this| this.expr(value, expected)))
    }

    fn global_name(&mut self, name: &Name, expected: &ExprType) -> Option<Expr> {
        self.keyword(name)
            .or_else(|| Some(scalar_expr(scalar(name)?, name.span)))
            .or_else(|| self.function_alone(name))
            .or_else(|| self.case_of_any_enum(name, expected))
    }

    fn keyword(&self, name: &Name) -> Option<Expr> {
        let typed = |kind, ty| Some(Expr::new(kind, ty, name.span));
        let this = self.scope.this.clone().filter(|_| !self.scope.is_constant);
        let of_this_op = |builtin, ty| {
            let this = typed(
                ExprKind::This,
                this.clone().filter(|this| this.may_be(Kinds::OP))?,
            )?;
            typed(ExprKind::Builtin(builtin, [this].into()), ty)
        };
        match name.keyword()? {
            "true" => typed(ExprKind::Bool(true), ExprType::BOOL),
            "false" => typed(ExprKind::Bool(false), ExprType::BOOL),
            "absent" => typed(ExprKind::Absent, ExprType::ABSENT),
            "dynamic" => typed(ExprKind::Int(opdef_ir::DYNAMIC.into()), ExprType::INTEGER),
            "self" => typed(ExprKind::This, this?),
            "parent" => of_this_op(Builtin::Parent, ExprType::OP),
            "operands" => of_this_op(Builtin::Operands, ExprType::of(Kinds::VALUE).list()),
            "results" => of_this_op(Builtin::Results, ExprType::of(Kinds::VALUE).list()),
            _ => None,
        }
    }

    /// A function's name alone calls it, with the `self` of a `where` if it takes an argument.
    fn function_alone(&mut self, name: &Name) -> Option<Expr> {
        let count = match self.names().find_item(name).map(|declared| &declared.item) {
            Some(Named::Function(function)) => function.parameters.len(),
            Some(_) => return None,
            None => {
                let builtin = find_builtin(name.keyword()?)?;
                // An enum's case, such as `floor`, wins over a function that is no test.
                if !matches!(builtin.row().returns, Returns::One(Kinds::BOOL))
                    && self.cases_named(name).next().is_some()
                {
                    return None;
                }
                required_arguments(builtin)
            }
        };
        let arguments = match count {
            0 => Vec::new(),
            1 if self.scope.local("self").is_some() => vec![Name::new("self", name.span).into()],
            _ => return None,
        };
        Some(self.call(name, &arguments, name.span))
    }

    fn enum_named(&self, name: &str, span: Span) -> Option<&model::Enum> {
        let declared = self.names().find_item(&Name::new(name, span))?;
        self.env
            .enums
            .get(&declared.full_name)
            .map(|found| &**found)
    }

    /// Each visible enum that has a case of this name, with its value.
    fn cases_named(&self, name: &Name) -> std::vec::IntoIter<(&'t model::Enum, i64)> {
        let env = self.env;
        let items = self
            .names()
            .visible(name.span)
            .flat_map(|dialect| dialect.items.values());
        let enums = items.filter_map(|declared| env.enums.get(&declared.full_name));
        Vec::from_iter(enums.filter_map(|found| Some((&**found, found.case(&name.text)?.value))))
            .into_iter()
    }

    /// `Ordering.acquire`, or a case that only one enum has.
    fn case_of_any_enum(&mut self, name: &Name, expected: &ExprType) -> Option<Expr> {
        if let Some((owner, case)) = name.text.rsplit_once('.') {
            let enumeration = self.enum_named(owner, name.span)?;
            self.refer_to_case(name, enumeration, case);
            return case_expr(enumeration, case, name.span);
        }
        let wants_known_enum = self.env.enum_of(expected).is_some() && expected.kinds != Kinds::ANY;
        if self.is_declared_field(&name.text) || wants_known_enum || expected.is_only(Kinds::TYPE) {
            return None;
        }
        let mut cases = self.cases_named(name);
        let (first, value) = cases.next()?;
        if let Some((second, _)) = cases.find(|(_, other)| *other != value) {
            let [first, second] = [first, second].map(|enumeration| &enumeration.header.name);
            let message = format!("`{}` is a case of both `{first}` and `{second}`", name.text);
            self.report(
                Diagnostic::new(name.span, message).help(format!("write `{first}.{name}`")),
            );
        }
        self.refer_to_case(name, first, &name.text);
        case_expr(first, &name.text, name.span)
    }

    fn refer_to_case(&self, name: &Name, enumeration: &model::Enum, case: &str) {
        self.record(|index| {
            let declared = enumeration.case(case);
            index
                .references
                .extend(declared.map(|case| (name.span, case.header.span)));
        });
    }
}
