//! Every type of `opdef-tables`, with its fields or variants.
//!
//! The macros destructure each type exhaustively, so a field or a variant that is missing here is a
//! compile error.

use opdef_tables::*;

use super::to_rust::{enums, fieldless_enums, structs, structs_with_empty, tuple_structs};

// A field that is as in the constant `EMPTY` is left out, which saves rustc time.
structs_with_empty! {
    AttrField { name, sort, pattern, text, optional, default, in_dictionary }
    Dialect {
        name, uses, ops, types, attributes, enums, constraints, functions, interfaces,
        implementations, annotations, entries, rewrites, rewrite_sets, conversions,
        closed_annotations, lenient_placement, open_types, open_attributes, hooks
    }
    Group { name, arity, pattern, text, inferred }
    Lookahead { runs, at_end, fallible }
    Op {
        name, operands, results, attrs, regions, arguments, successors, derived, traits,
        default_dialect, effects, field_checks, rules, names, syntax, meaning
    }
    Syntax { elements, inferences, conditions, patterns, is_local }
}

structs! {
    Annotation { field, place, subject, subject_text, lenient, rules, entry_keys }
    Argument { group, region, count }
    Branch { anchors, start, elements }
    Constraint { name, pattern }
    Conversion {
        name, flag, summary, includes, types, treatments, rules, fallbacks, keeps_signatures
    }
    Derived { name, sort, value }
    Dictionary { keyword, properties, later, keep, without, start }
    Each { lists, padded, start, first, more, later }
    Effect { kind, on, resource, condition }
    Entry { name, annotation, subject, subject_text, params, rules }
    Enum { name, width, separator, cases }
    Formula { results, poison, undefined, tolerates_poison, attrs }
    Function { name, body }
    Hazard { condition, reads_results, text }
    Hook { name, kind }
    Implementation { interface, target, members }
    Inference { target, value, reads, given, certain }
    Interface { name, members }
    OpMatch { name, fields }
    Parametric { name, params, identified, rules, alias, syntax }
    Region { name, list, blocks, ending, any_terminator, graph }
    RegionStyle { terminator, empty_block }
    Rewrite { set, text, root, conditions, steps, replacement }
    RewriteSet { name, summary }
    Successor { name, list, operands }
    TypeRule { applies, converted }
}

tuple_structs! {
    Traits(bits)
}

// These need no list of variants. A variant with a field is a compile error.
fieldless_enums! {
    BinaryOp, BlockCount, Builtin, BuiltinSort, Class, EffectKind, Place, Treatment, UnaryOp
}

enums! {
    Arity { One, Optional, List, Nested(sizes) }
    HookKind { VerifyOp, VerifyType, VerifyAttribute, OpSyntax, ParamSyntax, Function(count), Meaning, Rewrite, Conversion }
    Match {
        Any, Bind(name), Same(local), Constant { name, is_read }, Literal(value), Op(op, result),
        List(entries)
    }
    Meaning { Formula(formula), Hook(index) }
    OpSet { Dialect(name), Op(name) }
    Replacement { LastOp, Values(values), Erase, Inline { region, arguments }, Hook(index) }
    Step { Let(value), Constant { value, ty, dialect }, Op { name, fields } }
    Element {
        Literal(text),
        Space,
        Newline,
        Indent(elements),
        One(item),
        Many { item, start, more },
        Attr(index, form),
        FunctionType(inputs, results),
        ResultTypes(fields),
        Dictionary(dictionary),
        Signature { function_type, argument_attrs, result_attrs, region },
        Choice(branches),
        Longest(branches),
        AnyOrder { branches, commas },
        Each(each),
        Given(index),
        Holds { condition, per_entry },
        Definition { elements, start },
        Hook(index, parts),
    }
    Ending { AnyTerminator, NoTerminator, With(op), Implicit(op) }
    Expr {
        Absent,
        Bool(value),
        Int(value),
        BigInt(digits),
        Float(digits),
        Number(scalar, value),
        String(text),
        Format(parts),
        CaseName(name, value),
        Scalar(scalar),
        Type(name, params),
        Attribute(name, params),
        This,
        Field(field),
        TypeOf(field),
        Local(index),
        Let { value, body },
        Member(base, name),
        Index(base, index),
        Slice(operands),
        List(items),
        Comprehension { sources, filter, item },
        If(operands),
        Not(operand),
        Unary(op, operand),
        Binary(op, left, right),
        Is(value, pattern),
        Call(name, arguments),
        Builtin(function, arguments),
        Hook { dialect, index, arguments },
    }
    FieldChecks { Local { unread_strings }, NotLocal }
    Field {
        Operand(index),
        Result(index),
        Attr(index),
        Region(index),
        Argument(index),
        Successor(index),
        Derived(index),
    }
    Form {
        Qualified,
        Short,
        Terse,
        Bare(name),
        Flag,
        Keyword,
        Quoted,
        Dimensions,
        Verbatim,
        Unprefixed(index),
    }
    Item {
        Operand(index),
        AnyOperand,
        Argument(index),
        TypedArgument(index),
        Successor(index),
        Region(index, style),
        Type(fields, form),
        CommonType(field),
    }
    Part { Itself(field), Types(field) }
    Pattern {
        Any,
        Scalar(scalar),
        Class(class),
        Container(class, element),
        Type(name, params),
        Attribute(name, params),
        Op(name),
        Interface(name),
        Sort(sort),
        Each(pattern),
        Named(name),
        Equals(value),
        Where(condition),
        AnyOf(patterns),
        AllOf(patterns),
        Not(pattern),
    }
    Rule { Require { condition, message, warning, is_local, local_guard }, Hook(index) }
    Scalar { Signless(width), Signed(width), Unsigned(width), Index, Float(name), None }
    Sort { Builtin(sort), Number(scalar), List(entry), Array(scalar), Enum(name), Attribute(name) }
    Target { Op(name), Type(name), Attribute(name), Class(class) }
    Token {
        Literal(text),
        Case(name),
        Word,
        Value,
        Block,
        Symbol,
        String,
        Number,
        Hash,
        Bang,
        NamedType(name),
        NamedAttribute(name),
        Type,
        Attribute,
    }
}
