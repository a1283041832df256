"""Makes up ports from everyday Python, by a grammar whose expressions have types.

No branch is a close call, and a product has a small factor, so that a port's results move
only a little when its roundings change.
"""

import random
import re
import textwrap

from meanings import HEAD

_PORT = """\
import copy
def Pick(test, a, b): return a if test else b
def Twice(a):
    b = a + a
    return b
def Clamp(v, low, high):
    if v < low: return low
    if v > high: return high
    return v
def Push(v, by):
    v.X += by * 0.3
    return v
class Timer:
    def __init__(self, value): self.Value = value * 0.9
class Counter:
    def __init__(self, value): self.Value = value + 1
@clr.struct
class Body:
    def __init__(self, speed, hits): self.Speed, self.Hits = speed, hits
    def Slow(self, by):
        self.Speed -= by * 0.3
        self.Hits += 1
class Game(Base):
    Turns = Frame = 0
    def Reset(self):
        Base.__init__(self)
        self.Stats = {{"time": 0.1, "score": 20_000_001, "home": Vector2(0.3, 0.7)}}
        self.Timer, self.Counter, self.Body = Timer(0.7), Counter(3), Body(0.7, 20_000_001)
        self.Vs, self.Aim, self.Kept = [Vector2(0.1), Vector2(1.3), Vector2(0.7)], None, []
    def Turn(self):
        self.Turns += 1
        return self.Turns % 3
    @property
    def Any(self): return self.Turn()
    def Fire(self):
        self.Xs.reverse()
        self.V, self.W = self.W, self.V
        return self.Turn() * 0.3
    def Impact(self, n, x):
        if n % 2: return x * 0.7
    def Steps(self, x):
        yield x * 0.3
        yield 1
    def Ahead(self, v, dt): return self.V * dt + v
    def Update(self, dt):
        if self.Frame % 3 == 0: self.Reset()
        self.Frame += 1
{}
"""

# `<kind>` stands for one of that kind's forms. `<new kind>` binds a local, and `<old kind>` reads
# one. `<block>` is more statements, whose locals are not used after it.
_LEAVES = {
    "small": "dt; 0.3; 0.9; -0.7; 0.5",
    "float": "dt; 1.1; self.X; self.Y; self.V.X; self.Timer.Value; self.Stats['time'];"
    "self.Body.Speed; <old float>; <old float>; <old float>",
    "int": "1; 2; self.N; self.Frame; self.Counter.Value; <old int>",
    "index": "0; self.Frame % 3; self.Turn(); self.Any; self.Turns % 3",
    "test": "self.Frame % 2; self.Frame % 3 == 1; self.Turn() > 0; self.Aim is None;"
    "dt > 0.02; dt < 0.02",
    "vector": "self.V; self.W; self.Stats['home']; <old vector>; <old vector>; <old vector>",
    "optional": "None; self.Aim; <old optional>",
    "body": "self.Body; <old body>; <old body>",
}
_FORMS = {
    "float": "<float> * <small>; (<float> + <float>); (<float> - <int> * <small>); -<float>;"
    "<float> / 3; (<float> if <test> else <float>); (<float> if <test> else <int>); f32(<float>);"
    "f32(<int>); abs(<float>); max(<float>, <float>); Math.Sin(<float>); Twice(<float>);"
    "Clamp(<float>, -3.3, 3.3); Pick(<test>, <float>, <float>); self.Xs[<index>]; self.Fire();"
    "(<vector>).X; (<vector>).Length(); Vector2.Dot(<vector>, self.V * dt); float('0.1');"
    "sum(self.Steps(<float>)); sum(each * <small> for each in self.Xs); (<optional> or 0.0);"
    "self.Stats.get('none', <float>); (lambda k: k * 0.3)(<float>); (<body>).Speed;"
    "MathHelper.Lerp(<float>, <float>, 0.3); (<int> if <test> else <float>); Timer(<float>).Value;"
    "(<float> + <int>); [<float>, <int>][<index> % 2]; max(<float>, 0);"
    "Pick(<test>, <float>, <int>)",
    "int": "(<int> + <int>); Twice(<int>); Clamp(<int>, 0, 2); Pick(<test>, <int>, <int>);"
    "max(<int>, 1); abs(<int>); <index>; (<int> if <test> else <int>); len(self.Xs)",
    "vector": "(<vector> + <vector>); <vector> * <small>; (<vector> * dt + <vector>); -<vector>;"
    "<vector> / 3.3; <vector> / (<index> + 1); Vector2(<vector>); copy.copy(<vector>);"
    "Vector2(<float>, <float>); (<vector> if <test> else <vector>); self.Vs[<index>];"
    "Vector2.Lerp(<vector>, <vector>, 0.3); Twice(<vector>); Push(<vector>, <float>);"
    "self.Ahead(<vector>, dt); Pick(<test>, <vector>, <vector>); self.Stats.get('home');"
    "[<vector>, <vector>][<index> % 2]; (lambda u: u)(<vector>); Vector2.Max(<vector>, <vector>)",
    "optional": "self.Impact(<int>, <float>); (<float> if <test> else None);"
    "Pick(<test>, <optional>, <float>); self.Stats.get('none')",
    "body": "copy.copy(<body>); Body(<float>, <int>)",
}
_STATEMENTS = """\
<new float> = <float>; <new float> = <float>; <new int> = <int>; <new vector> = <vector>;
<new vector> = <vector> * dt + <vector>; <new optional> = <optional>; <new body> = <body>;
<new float>, <new vector> = <float>, <vector>; self.Y = (<new float> := <float>) * 0.3;
self.X = <float>; self.X += <float>; self.Y *= <small>; <old float> += <float>; self.N = <int>;
self.V = <vector>; self.W += <vector> * dt; <old vector> += <vector>; <old vector>.X += <float>;
self.V.Y = <float>; self.Xs[<index>] += <float>; self.Vs[<index>] -= <vector> * dt;
self.Vs[<index>].X += <float>; self.Vs[<index>] = <vector>; self.Aim = <optional>;
self.Stats['time'] += <float>; self.Stats['score'] += <index>; self.Stats['home'] = <vector>;
self.Timer = Timer(<float>); self.Counter.Value += <index>; self.Body = <body>;
<old body>.Speed += <float>; <old body>.Slow(<float>); Push(<vector>, <float>);
Vector2.Add(<vector>, <vector>, <old vector>); self.X, self.Y = <float>, self.X;
self.Kept.append((<float>, <int>, <vector>, <optional>)); self.Xs = [e * <small> for e in self.Xs];
if <test>:<block>; if <test>:<block>else:<block>; for <new int> in range(2):<block>;
self.Xs[0] = <int>; self.Timer.Value += <int>; self.X += <int>; self.X = <int>;
for <new float> in self.Steps(<float>):<block>; for <new vector> in <vector>, <vector>:<block>"""
_BINDING = re.compile(r"<new (\w+)>")


def _split(forms):
    return [each.strip() for each in forms.split(";")]


class _Writer:
    def __init__(self, seed):
        self.draw = random.Random(seed)

    def _choice(self, forms, known):
        """One of the forms whose locals exist."""
        kinds = set(known.values())
        usable = [e for e in _split(forms) if kinds.issuperset(re.findall(r"<old (\w+)>", e))]
        return self.draw.choice(usable)

    def _filled(self, form, known, depth):
        def part(match):
            if match[1]:
                return self.draw.choice([name for name in known if known[name] == match[2]])
            is_leaf = match[2] not in _FORMS or self.draw.random() > depth / 3
            forms = (_LEAVES if is_leaf else _FORMS)[match[2]]
            return self._filled(self._choice(forms, known), known, depth - 1)

        return re.sub(r"<(old )?(\w+)>", part, form)

    def block(self, outer, count):
        """A name takes another type only in the block that bound it, as in C#."""
        known, lines = dict(outer), []
        while len(lines) < count:
            head, *rest = self._choice(_STATEMENTS, known).split("<block>")
            free = [name for name in "abcdefghij" if name not in outer][:4]
            if len(free) < 2 or (rest and count < 3):
                continue
            names, kinds = self.draw.sample(free, 2), _BINDING.findall(head)
            line = self._filled(head, known, 2)
            for name in names:
                line = _BINDING.sub(name, line, count=1)
            bound = known | dict(zip(names, kinds, strict=False))
            for after in rest:
                line += f"\n{textwrap.indent(self.block(bound, count // 4 + 1), '    ')}\n{after}"
            known = (
                {k: v for k, v in known.items() if k not in names[: len(kinds)]} if rest else bound
            )
            lines.append(line.rstrip())
        return "\n".join([*lines, f"self.Kept.append([{', '.join(self._some(known))}])"])

    def _some(self, known):
        return [name for name in known if self.draw.random() < 0.4]


def random_port(seed):
    """The text of a port."""
    return HEAD + _PORT.format(textwrap.indent(_Writer(seed).block({}, 12), " " * 8))
