"""Usage: fuse.py < IN.ll > OUT.ll

Makes every fusion that a compiler could: each addition that takes a product becomes an fma. Exits 1
if a product that can round reaches an addition or a caller, even through a choice or a copy.
"""

import math
import re
import struct
import sys

TYPE = r"(?:float|double|<\d+ x (?:float|double)>)"
OPERAND = r"(?:<[^>]*>|[^\s,]+)"
ARITHMETIC = re.compile(rf"  (%\S+) = (fadd|fsub|fmul) (?:\w+ )*?({TYPE}) ({OPERAND}), ({OPERAND})")
COPY = re.compile(r"  (%\S+) = (?:fneg|select|phi|freeze|\w+element|shufflevector|\w+value) (.*)")
RETURN = re.compile(rf"  ret {TYPE} (%[\w.]+)")
FUNCTION = re.compile(r"^define [^@]*@([^(]+).*?^}", re.MULTILINE | re.DOTALL)


def is_power_of_two(operand: str) -> bool:
    """Of a literal, or of each lane of one."""
    literals = re.findall(r"0x\w{16}|\d\.\d+e[+-]\d+", operand)
    values = [
        struct.unpack(">d", bytes.fromhex(text[2:]))[0] if "x" in text else float(text)
        for text in literals
    ]
    return bool(values) and all(abs(math.frexp(value)[0]) == 0.5 for value in values)


def exposed_products(body: str) -> list[str]:
    """The lines of those that an addition may take, apart from scalings by a constant."""
    products, sources, waiting = {}, {}, []
    for line in body.splitlines():
        if step := ARITHMETIC.match(line):
            if step[2] != "fmul":
                waiting += [step[4], step[5]]
            elif not (is_power_of_two(step[4]) or is_power_of_two(step[5])):
                products[step[1]] = line
        elif copy := COPY.match(line):
            sources[copy[1]] = re.findall(r"%[\w.]+", copy[2])
        elif result := RETURN.match(line):
            waiting.append(result[1])
    reached = set()
    while waiting:
        reached.add(value := waiting.pop())
        waiting += sources.pop(value, [])
    return [line for value, line in products.items() if value in reached]


def fused(body: str, declarations: set[str]) -> str:
    factors = {s[1]: s for s in map(ARITHMETIC.match, body.splitlines()) if s and s[2] == "fmul"}

    def rewrite(step: re.Match[str]) -> str:
        name, operation, kind, first, second = step.groups()
        product = factors.get(first) or factors.get(second)
        if operation == "fmul" or not product:
            return step[0]
        is_first = product[1] == first
        operands = [product[4], product[5], second if is_first else first]
        text = ""
        if operation == "fsub":
            place, negated = 2 if is_first else 0, f"%negated.{name[1:]}"
            text, operands[place] = f"  {negated} = fneg {kind} {operands[place]}\n", negated
        suffix = re.sub(r"<(\d+) x |>", lambda part: f"v{part[1]}" if part[1] else "", kind)
        fma = f"{kind} @llvm.fma.{suffix.replace('float', 'f32').replace('double', 'f64')}"
        declarations.add(f"declare {fma}({kind}, {kind}, {kind})")
        return f"{text}  {name} = call {fma}({', '.join(f'{kind} {x}' for x in operands)})"

    return ARITHMETIC.sub(rewrite, body)


def main() -> int:
    module = sys.stdin.read()
    if not FUNCTION.search(module):
        sys.exit("the input defines no function")
    exposed = [
        f"{f[1]}:{line}" for f in FUNCTION.finditer(module) for line in exposed_products(f[0])
    ]
    declarations: set[str] = set()
    print(FUNCTION.sub(lambda function: fused(function[0], declarations), module))
    print(*(line for line in sorted(declarations) if line not in module), sep="\n")
    if exposed:
        print(f"{len(exposed)} products need lbi_term:", *exposed[:20], sep="\n", file=sys.stderr)
    return int(bool(exposed))


if __name__ == "__main__":
    sys.exit(main())
