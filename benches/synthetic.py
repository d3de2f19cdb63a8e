"""A dialect of any size. Each op has two integer operands, a result of their type, three attributes and a custom form."""

OPDEF_OP = """op op@ {
    operand lhs: integer;
    operand rhs: type(lhs);
    attr count@: i64;
    attr label@: string;
    attr flag@: bool?;
    result res: type(lhs);
    syntax lhs "," rhs "count" count@ "label" label@ ["flag" flag@] attrs ":" type(res);
}
"""


def repeated(op: str, count: int) -> str:
    """`op` once for each number below `count`, with that number in the place of `@`."""
    return "".join(op.replace("@", str(index)) for index in range(count))


def definitions(count: int) -> str:
    return "dialect syn;\n" + repeated(OPDEF_OP, count)
