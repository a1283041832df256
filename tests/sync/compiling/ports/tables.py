"""Lists, tuples, dictionaries, sorting, integers and `math`."""

import math
from typing import NamedTuple

from cna_math import Out, Point, clr

Steps = ((1, 0), (0, 1), (-1, 0), (0, -1))
Prices = {"sword": 30, "shield": 12}


class Score(NamedTuple):
    Points: int
    Time: float


class Unit:
    def __init__(self, rank, name):
        self.Rank, self.Name = rank, name

    def CompareTo(self, other):
        return self.Rank - other.Rank


def noise(n):
    n = clr.wrap32(n << 13) ^ n
    return clr.wrap32(n * (n * n * 15731 + 789221) + 1376312589) & 0x7FFFFFFF


class Game:
    def __init__(self):
        self.Grid = [[0] * 5 for _ in range(4)]
        self.Owners = clr.Dictionary()
        self.Seen = clr.HashSet()
        self.Counts, self.Marks = {}, set()
        self.Units = [Unit(i % 3, i) for i in range(9)]
        self.Scores = [Score(0, 0.0)]
        self.Recent = []
        self.Frame = self.Total = self.Filled = 0
        self.Wave = 0.0

    def Fill(self, x, y, depth):
        if not (0 <= x < 5 and 0 <= y < 4) or depth == 0:
            return 0
        self.Grid[y][x] += 1
        return 1 + sum(self.Fill(x + dx, y + dy, depth - 1) for dx, dy in Steps)

    def Update(self, dt, x, flag):
        self.Frame += 1
        roll = noise(self.Frame)
        self.Filled = self.Fill(roll % 5, roll // 7 % 4, 3)
        self.UpdateTables(Point(roll % 3, int(x * 2)), roll, flag)
        self.UpdateLists(dt, x, roll, flag)
        self.Wave = math.sin(x) * math.sqrt(abs(x)) + x**2 + (x * 9) % 0.7 + (x * 9) // 2
        self.Wave += math.floor(x * 9) + round(x * 9) + math.fmod(x, 0.3) + min(x, dt, 0.5)
        self.Total += (-roll >> 3) % 11 + ~roll // 1000 + 2 ** (roll % 5) + divmod(-roll, 9)[1]

    def UpdateTables(self, cell, roll, flag):
        found = Out()
        if not self.Owners.TryGetValue(cell, found):
            self.Owners.Add(cell, roll % 100)
        elif flag:
            self.Total += found.value
            self.Owners.Remove(cell)
        for pair in self.Owners.items():
            self.Total = clr.wrap32(self.Total * 3 + pair.Key.X + pair.Value)
        if not self.Seen.Add(roll % 6):
            self.Seen.Remove(roll % 6)
        for each in self.Seen:
            self.Total = clr.wrap32(self.Total * 5 + each + self.Seen.Count)
        ware = "sword" if flag else "shield"
        self.Counts[ware] = self.Counts.get(ware, 0) + Prices[ware]
        self.Marks.add(roll % 4)
        self.Marks.discard(roll % 3)
        self.Total += len(self.Marks) + (roll % 7 in (1, 2)) + (2 in self.Marks)

    def UpdateLists(self, dt, x, roll, flag):
        def by_name(a, b):
            return (a.Name % 2 - b.Name % 2) * sign

        sign = 1 if flag else -1
        self.Units[roll % 9].Rank = roll % 4
        if roll % 2:
            clr.sort(self.Units)
        else:
            clr.sort(self.Units, by_name, framework="4.5")
        self.Scores = sorted([*self.Scores, Score(roll % 50, Time=x)], reverse=True)[:4]
        self.Recent.insert(roll % 5 - 2, self.Scores[-1].Points)
        self.Recent += [roll % 3] * 2
        if len(self.Recent) > 8:
            del self.Recent[1:4]
            self.Recent[:2] = [self.Recent.pop(), self.Recent.count(1), 7]
            self.Recent.reverse()
        for place in reversed(range(1, len(self.Recent), 3)):
            if self.Recent[place] == 2:
                break
        else:
            self.Recent.clear()
        for a, b in zip(self.Recent, Steps, strict=False):
            self.Total += a * b[0]
