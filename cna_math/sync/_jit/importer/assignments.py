"""Imports the statements that do not branch."""

from dataclasses import replace

import libcst as cst

from cna_math.sync._jit.build import Compiler
from cna_math.sync._jit.certain import returns_outs
from cna_math.sync._jit.csharp import shapes
from cna_math.sync._jit.importer.variables import Variables
from cna_math.sync._jit.rules import Rule
from cna_math.sync._jit.trees import (
    Node,
    Op,
    Type,
    constant,
)
from cna_math.sync._program.model import Expression, Form, Statement


class Assignments(Variables):
    """Appends assignments and calls to the current block."""

    def _statement(self, statement: Statement) -> None:
        value, targets = statement.value, statement.targets
        if not targets:
            if statement.is_compound:  # of a property: one owner serves the getter and the setter
                getter = value.operands[1].operands[0]
                self._share(value.operands[0], *getter.operands[:1])
            self.evaluate(self.value(value))
        elif len(targets) == 1:
            self._assignment(statement, targets[0], value)
        elif isinstance(value.syntax, cst.Tuple) and len(value.operands) == len(targets):
            for target, each in zip(targets, value.operands, strict=True):
                self._assignment(statement, target, each)
        else:
            self._unpack(statement)

    def _share(self, owner: Expression, *again: Expression) -> None:
        node = self.value(owner)
        if node.op is not Op.LOCAL and node.type is not Type.STRUCT:
            self.hold(node, Rule.SLOT_DEEP_COMPOUND)
        self.ready |= {each: node.clone() for each in (owner, *again)}

    def _unpack(self, statement: Statement) -> None:
        """Import `a = b = c`, or a call that hands back its `ref` and `out` parameters."""
        value, node = statement.value, self.value(statement.value)
        is_chain = isinstance(statement.syntax, cst.Assign) and len(statement.syntax.targets) > 1
        if is_chain:
            self.hold(node)
        elif value.callees and not returns_outs(value.callees[0], 0):
            node.origins = ()
            self.store(self._place(statement.targets[0]), node)
            return
        else:
            self.evaluate(node)
        for target in statement.targets:
            place = self._place(target)
            unknown = Node(Op.FIELD, place.type, name="?", layout=place.layout)
            self.store(place, node.clone() if is_chain else unknown)

    def _place(self, target: Expression) -> Node:
        if target.form is Form.VARIABLE and target.variable and target.variable.is_local:
            return self.variable(target.variable, target)
        return self.field(target, self.values(target.operands))

    def _assignment(self, statement: Statement, target: Expression, value: Expression) -> None:
        variable = target.variable if target.form is Form.VARIABLE else None
        if variable and self._dropped and variable in self._dropped.variables:
            node = self.converted(self.value(value), self._like(variable).type)
            self.body.unstored.add(value)
            if value.readers:
                self.waiting.append(self._on_stack.setdefault(variable, node))
            else:
                self.evaluate(node)
        elif not target.operands:
            is_new = shapes.is_construction(value) and self.type_of(value) is Type.STRUCT
            if variable and variable.is_local and is_new and not shapes.is_default(value):
                self.call(value, self._place(target))
            else:
                node = self.value(value)
                self.store(self._place(target), node)
        else:
            self._store_into(statement, target, value)

    def _store_into(self, statement: Statement, target: Expression, value: Expression) -> None:
        """Import a store into an object or a struct, whose address waits below the value."""
        is_compound = statement.is_compound
        place = self._place(value.operands[0] if is_compound else target)
        place.origins = ()
        if place.op is Op.FIELD:
            owner = target.operands[0]
            is_direct = owner.form is Form.VARIABLE and len(target.operands) == 1
            if not (is_direct and place.operands and place.operands[0].op is Op.LOCAL):
                is_object = self.type_of(owner) is not Type.STRUCT and len(place.operands) == 1
                if is_compound and is_object:
                    self.hold(place.operands[0], Rule.SLOT_DEEP_COMPOUND)
                elif is_compound:
                    address = self.address(place)
                    self.hold(address, Rule.SLOT_DEEP_COMPOUND)
                    place = replace(place, operands=[address], name="")
        elif is_compound and place.local and self.context.build.compiler is Compiler.ROSLYN:
            self.slot(constant(0, Type.OBJECT), Rule.SLOT_DEEP_COMPOUND)
            place.local.memory = Rule.ADDRESS_VECTOR  # it takes the address of the one field
        if is_compound and (place.op is Op.FIELD or any(each.callees for each in target.walk())):
            self.ready[value.operands[0]] = place.clone()
        self.waiting += place.operands
        node = self.value(value)
        del self.waiting[len(self.waiting) - len(place.operands) :]
        self.store(place, node)
