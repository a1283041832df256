# The vocabulary of the tables in `types/`.

_kinds = {}  # by C# name
cdef object SIGNATURE = re.compile(r"(?:(\S+) )?(\w+)\((.*)\)")
cdef tuple OPERATORS = ("op_Addition", "op_Subtraction", "op_Multiply", "op_Division",
                        "op_UnaryNegation")


@cython.final
cdef class Overload:
    """One signature of a member. Its methods refine it, and chain."""
    cdef Signature c
    cdef readonly Kind owner
    cdef readonly str name, returns, summary
    cdef readonly list parameters  # (C# type, name)
    cdef readonly bint is_static, is_inlined
    cdef bint is_swapped

    cdef Overload in_form(self, int form):
        """Sets what the thunk finds in `call.form`."""
        self.c.form = form
        return self

    cdef Overload swapped(self):
        """Hands the thunk the first two operands in the other order."""
        self.is_swapped = True
        return self

    cdef Overload in_place(self):
        """The thunk's result replaces the receiver."""
        self.c.delivery = INTO_RECEIVER
        return self

    cdef Overload inlined(self, Thunk wide_thunk):
        """XNA's JIT inlines this one: given a wide operand, `wide_thunk` computes in doubles."""
        self.c.wide_thunk = wide_thunk
        self.is_inlined = True
        return self

    cdef Overload with_out(self, int form=-1):
        """Adds the `ref`/`out` twin, with a form of its own if it rounds differently."""
        cdef Overload twin = self.owner.add(f"Void {self.name}()", self.c.thunk, self.summary,
                                            self.is_static)
        twin.parameters = [*self.parameters, (f"out {self.returns}", "result")]
        twin.is_swapped = self.is_swapped
        twin.c.form = self.c.form if form < 0 else form
        twin.c.delivery = INTO_LAST_ARGUMENT
        return self

    def __str__(self):
        name = self.owner.name if self.name == "new" else f"{self.owner.name}.{self.name}"
        return f"{name}({', '.join([' '.join(each) for each in self.parameters])})"


@cython.final
cdef class Kind:
    """A type that signatures can name, with its table of members. `T` stands for the type."""
    cdef readonly str name, summary, module
    cdef readonly object cls
    cdef readonly list fields, overloads, properties
    cdef readonly dict constants
    cdef readonly Kind narrow, wide  # the twins of a wide vector and of a plain one
    cdef readonly bint is_class, is_sequence, has_buffer, repr_names_fields
    cdef Nature nature
    cdef int size  # of its Value
    cdef int state_size  # of the leading part, which is compared, hashed and pickled
    cdef uint32_t float_words  # a bit for each word of that part that is a float
    cdef object least, greatest  # an integer's range
    cdef tuple members  # an enum's, by number
    cdef void (*refresh)(Value*) noexcept  # derives the rest of a Value from its leading part
    cdef Signature* constructors
    cdef Signature* operators[<int>OPERATOR_COUNT]
    cdef Py_ssize_t[2] shape, strides
    cdef int dimensions
    cdef bytes item_format

    cdef Overload add(self, str signature, Thunk thunk, str summary, bint is_static):
        cdef Overload overload = Overload.__new__(Overload)
        signature = re.sub(r"\bT\b", self.name, signature)
        returns, overload.name, parameters = SIGNATURE.fullmatch(signature).groups()
        overload.returns = returns or self.name
        overload.parameters = [tuple(each.rsplit(" ", 1)) for each in parameters.split(", ") if each]
        overload.owner, overload.summary, overload.is_static = self, summary, is_static
        overload.c.thunk = thunk
        self.overloads.append(overload)
        return overload

    cdef Overload static(self, str signature, Thunk thunk, str summary):
        """Adds a static method, an operator (`op_…`) or a constructor (`new`)."""
        return self.add(signature, thunk, summary, True)

    cdef Overload method(self, str signature, Thunk thunk, str summary):
        return self.add(signature, thunk, summary, False)

    cdef accessor(self, str declaration, Thunk getter, Thunk setter, str summary, int form=0):
        """Adds a C# property. A struct's setter computes the changed struct."""
        type_name, name = declaration.split()
        cdef Overload change = None
        cdef Overload read = self.method(f"{type_name} get_{name}()", getter, summary).in_form(form)
        if setter != NULL:
            change = self.method(f"Void set_{name}({type_name} value)", setter, summary)
            change.in_form(form)
            if self.nature != OBJECT:
                change.in_place()
        self.properties.append(Property(name, read, change))

    cdef constant(self, str name, object value):
        """Adds a number, or a struct's tuple of fields, from which each use makes a new value."""
        self.constants[name] = value

    cdef buffer(self, str item_format, int item_size, list shape):
        """Exposes the state as a C-ordered array of one or two dimensions."""
        self.has_buffer, self.item_format = True, item_format.encode()
        self.dimensions = len(shape)
        for axis in range(self.dimensions):
            self.shape[axis] = shape[axis]
            self.strides[axis] = item_size * math.prod(shape[axis + 1:])


cdef Kind declare(str name, Nature nature, str summary="", object cls=None):
    cdef Kind kind = Kind.__new__(Kind)
    kind.name, kind.nature, kind.summary, kind.cls = name, nature, summary, cls
    kind.module = "cna_math"
    kind.fields, kind.overloads, kind.properties, kind.constants = [], [], [], {}
    _kinds[name] = kind
    return kind


cdef Kind declare_struct(str name, str summary, list fields):
    """Declares a type from its fields in order, each a pair: "Single X", and a summary."""
    cdef Kind kind = declare(name, FLAT, summary)
    cdef Field field
    for declaration, field_summary in fields:
        field = Field(kind, declaration, field_summary)
        kind.fields.append(field)
        kind.float_words |= field.kind.float_words << kind.size // 4
        kind.size += field.kind.size
        if field.kind.name == "Vector3":
            kind.nature = NESTED
    if kind.nature == NESTED:
        kind.buffer("f", 4, [2, 3] if kind.size == sizeof(Ray) else [4])
    kind.state_size = kind.size
    kind.is_sequence = True
    return kind
