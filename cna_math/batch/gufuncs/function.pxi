# The table of gufuncs, and the way into them.

cdef dict functions = {}  # by name: a list of Gufuncs, one for each width of the first operand
cdef object ARGUMENT = re.compile(r"(\w+) (\w+)\(([\w,]*)\)")


cdef inline bint overlap(cnp.ndarray a, cnp.ndarray b) noexcept:
    """Of two contiguous arrays."""
    return a.data < b.data + cnp.PyArray_NBYTES(b) and b.data < a.data + cnp.PyArray_NBYTES(a)


@cython.final
cdef class Gufunc:
    """A numpy gufunc, and what it needs kept alive."""
    cdef readonly object ufunc
    cdef readonly list arguments  # of `_operands.Argument`; the last is the result
    cdef list dtypes, shapes
    cdef Plan plan
    cdef Loop[1] loops
    cdef void* plans[1]
    cdef char[MAX_ARGUMENTS] types
    cdef bytes name

    cdef bint fits(self, int place, cnp.ndarray array) except -1:
        """Whether the array's last axes are the argument's, where those have a fixed size."""
        cdef tuple shape = <tuple>self.shapes[place]
        cdef int axis = cnp.PyArray_NDIM(array) - len(shape)
        if axis < 0:
            return False
        for size in shape:
            if size is not None and cnp.PyArray_DIM(array, axis) != <npy_intp>size:
                return False
            axis += 1
        return True

    cdef bint takes(self, tuple operands) except -1:
        """Whether all are already arrays of its own types and shapes."""
        cdef int place
        for place in range(len(operands)):
            given = operands[place]
            if not (cnp.PyArray_CheckExact(given) and (<cnp.ndarray>given).descr == self.dtypes[place]
                    and self.fits(place, <cnp.ndarray>given)):
                return False
        return True

    cdef bint run_dense(self, tuple arrays) except -1:
        """Runs the loop itself if numpy has nothing to arrange, which saves a microsecond.

        That is when each array is a plain row of elements, or one element, and `out` is apart.
        """
        cdef cnp.ndarray array, out = arrays[self.plan.count - 1]
        cdef char* data[MAX_ARGUMENTS]
        cdef npy_intp[MAX_ARGUMENTS] steps
        cdef Context context = self.plan.context
        cdef int k, outer, last = self.plan.count - 1
        if not (self.plan.element and cnp.PyArray_CheckExact(out) and cnp.PyArray_ISWRITEABLE(out)
                and out.ndim == self.plan.cores[last].rank + 1 and self.fits(last, out)):
            return False
        cdef npy_intp count = out.shape[0]
        memset(steps, 0, sizeof(steps))
        for k in range(self.plan.count):
            array = <cnp.ndarray>arrays[k]
            outer = array.ndim - self.plan.cores[k].rank
            if (not cnp.PyArray_ISCARRAY_RO(array) or outer > 1 or outer and array.shape[0] != count
                    or k < last and overlap(array, out)):
                return False
            data[k], steps[k] = array.data, array.strides[0] if outer else 0
        with nogil:
            each_dense(&self.plan, &context, data, steps, count)
        return True

    cdef object run(self, tuple operands, cnp.ndarray out):
        if out is None:
            return self.ufunc(*operands)
        if self.run_dense(operands + (out,)):
            return out
        for place in range(len(operands)):
            # numpy takes an array that is `out` itself to be read element by element, in step.
            if (cnp.PyArray_DATA(operands[place]) == cnp.PyArray_DATA(out)
                    and self.shapes[place] != self.shapes[-1]):
                operands = (*operands[:place], operands[place].copy(), *operands[place + 1:])
        return self.ufunc(*operands, out)


cdef Gufunc define(str name, str declaration, Loop loop):
    """Adds a gufunc, declared as in "f4 points(n,3) -> f4 out(4)"."""
    cdef Gufunc made = Gufunc.__new__(Gufunc)
    made.arguments = [_operands.Argument(label, np.dtype(dtype), tuple(filter(None, core.split(","))))
                      for dtype, label, core in ARGUMENT.findall(declaration)]
    made.dtypes = [argument.dtype for argument in made.arguments]
    made.shapes = [argument.shape for argument in made.arguments]
    made.name, made.plan.count = name.encode(), len(made.arguments)
    made.loops[0], made.plans[0] = loop, &made.plan
    for k in range(made.plan.count):
        made.types[k] = made.dtypes[k].num
    signature = _operands.signature_of(made.arguments).encode()
    made.ufunc = cnp.PyUFunc_FromFuncAndDataAndSignature(
        <cnp.PyUFuncGenericFunction*>made.loops, made.plans, made.types, 1, made.plan.count - 1, 1,
        cnp.PyUFunc_None, made.name, NULL, 0, signature)
    functions.setdefault(name, []).append(made)
    return made


cdef Plan* define_each(str name, str declaration, Element element, int width=0,
                       int form=0) except NULL:
    """Adds a gufunc that applies one function to each element. `W` stands for the width."""
    cdef Gufunc made = define(name, declaration.replace("W", str(width)), each_element)
    made.plan.element, made.plan.context.width, made.plan.context.form = element, width, form
    for k, shape in enumerate(made.shapes):
        rows, columns = (1, 1, *shape)[-2:]
        made.plan.cores[k] = Core(len(shape), rows, columns)
    return &made.plan


cdef Gufunc find(list choices, tuple operands):
    cdef Gufunc choice
    for choice in choices:
        if choice.takes(operands):
            return choice
    return None


def call(str name not None, tuple operands not None, out):
    """Convert and check a function's operands, then run its gufunc or hand it to Dask."""
    cdef list choices = functions[name]
    cdef Gufunc chosen = find(choices, operands)
    if chosen is None:
        operands = tuple(map(_operands.convert, operands, (<Gufunc>choices[0]).arguments))
        chosen = find(choices, operands)
    if chosen is None:
        arguments = _operands.choose(name, [each.arguments for each in choices], operands)
        return _operands.defer(call, name, arguments, operands, out)
    if out is not None and not (cnp.PyArray_Check(out) and out.dtype == chosen.dtypes[-1]):
        raise TypeError(f"{name}: out must be a numpy array of {chosen.dtypes[-1]}")
    try:
        return chosen.run(operands, <cnp.ndarray>out)
    except ValueError as error:
        raise _operands.explain(name, chosen.arguments, operands, out) or error from None
