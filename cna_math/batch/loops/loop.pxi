# One overload over arrays, as Python sees it.

cdef extern from "numpy/arrayobject.h":
    object PyArray_Empty(int axes, npy_intp* shape, cnp.dtype dtype, bint is_fortran)

cdef enum:
    FEW = 64  # elements, which are done before the GIL could change hands

cdef uint64_t ZERO_RECEIVER = 0
cdef object DOUBLE = np.dtype(np.float64)


class RefusedError(Exception):
    """XNA throws on an element. `Function` turns this into XNA's own exception."""

    def __init__(self, member, status, index):
        self.refusal, self.index = by_name()[member].refusals[status - 1], index


cdef Port port_of(argument) except *:
    cdef Port port
    element = argument.element
    kind = TYPES[element.type_name]
    port.rank = len(element.shape)
    port.shape[0], port.shape[1] = (*element.shape, 1, 1)[:2]
    port.size = element.dtype.itemsize * port.shape[0] * port.shape[1]
    port.alignment, port.offset = element.dtype.alignment, argument.offset
    port.thunk_size, port.derive = kind.size, NULL
    if kind.size > kind.state_size:
        port.derive = thunk_at(by_name()[f"{kind.name}.new(Matrix)"].index, False)
    port.is_nullable = argument.is_nullable
    port.is_of_floats = element.dtype == np.float32
    port.is_optional_float = kind.category is Category.OPTIONAL_FLOAT
    return port


cdef class Loop:
    """Runs an `Overload`. If that leaves out the member's receiver, the receiver is all zero."""
    cdef readonly object overload
    cdef Plan plan
    cdef Port[MAX_PORTS] ports
    cdef int operand_count, port_count
    cdef readonly bint may_refuse
    cdef tuple dtypes, classes, type_names

    def __cinit__(self, overload, *_):
        member, arguments = by_name()[overload.member], overload.operands + overload.results
        if len(arguments) > MAX_PORTS:
            raise ValueError(f"{member.name} has too many operands")
        self.overload, self.may_refuse = overload, bool(member.refusals)
        self.operand_count, self.port_count = len(overload.operands), len(arguments)
        for k, argument in enumerate(arguments):
            self.ports[k] = port_of(argument)
        self.dtypes = tuple([each.element.dtype for each in arguments])
        self.classes = tuple([each.element.value_class or () for each in arguments])
        self.type_names = tuple([each.element.type_name for each in arguments])
        self.plan.thunk, self.plan.result_size = thunk_at(member.index, False), member.result.size
        if len(member.operands) > self.operand_count:
            self.plan.receiver = &ZERO_RECEIVER
        find_routines(member, [TYPES[name] for name in self.type_names[:self.operand_count]],
                      self.plan.routines)

    def __reduce__(self):
        return Loop, (self.overload,)

    cdef object bind(self, Cursor* cursor, int k, object given):
        """Points a cursor at an operand. Returns what holds its memory, or None if it is unfit."""
        cdef const Port* port = &self.ports[k]
        if is_array_of(given, self.dtypes[k]):
            return given if point_at_array(cursor, port, given) else None
        if port.is_of_floats and is_array_of(given, DOUBLE):
            return given if point_at_doubles(cursor, port, given) else None
        if given is None:
            point_at_dense(cursor, port, NULL)
            return True if port.is_nullable else None
        cdef bint is_list = type(given) is list or type(given) is tuple
        items = given if is_list else (given,)
        if not 0 < len(items) <= LONGEST_LIST:
            return None
        if isinstance(items[0], self.classes[k]):
            return point_at_states(cursor, port, gather(self.type_names[k], items), is_list)
        if port.is_of_floats and port.rank == is_list and len(items) == columns_of(port):
            return given if point_at_numbers(cursor, port, tuple(items)) else None
        return None

    cdef bint bind_outs(self, Grid* grid, tuple outs) except -1:
        cdef int k
        if len(outs) != grid.ports - grid.operands:
            return False
        for k in range(grid.operands, grid.ports):
            out = outs[k - grid.operands]
            if not (is_array_of(out, self.dtypes[k]) and cnp.PyArray_ISWRITEABLE(<cnp.ndarray>out)
                    and point_at_array(&grid.cursors[k], &self.ports[k], <cnp.ndarray>out)):
                return False
        if not find_shape(grid, grid.ports):
            return False
        for k in range(grid.operands, grid.ports):
            if not fills(&grid.cursors[k], grid):
                return False
        return True

    cdef cnp.ndarray new_result(self, Grid* grid, int k):
        cdef const Port* port = &self.ports[k]
        cdef npy_intp[MAX_AXES + 2] shape
        memcpy(shape, grid.shape, grid.axes * sizeof(npy_intp))
        memcpy(&shape[grid.axes], port.shape, sizeof(port.shape))
        dtype = self.dtypes[k]
        Py_INCREF(dtype)  # numpy takes this reference over
        cdef cnp.ndarray made = PyArray_Empty(grid.axes + port.rank, shape, <cnp.dtype>dtype, False)
        point_at_array(&grid.cursors[k], port, made)
        return made

    cdef object run(self, tuple operands, object out):
        """Returns the result, or None if the operands or `out` are not ready as they are."""
        cdef Grid grid
        cdef int k, j
        cdef bint is_aliased = False
        cdef tuple outs
        cdef list holders = []
        if len(operands) != self.operand_count or self.may_refuse and out is not None:
            return None
        grid.operands, grid.ports = self.operand_count, self.port_count
        for k in range(grid.operands):
            holders.append(self.bind(&grid.cursors[k], k, operands[k]))
            if holders[k] is None:
                return None

        if out is None:
            if not find_shape(&grid, grid.operands):
                return None
            made = [self.new_result(&grid, k) for k in range(grid.operands, grid.ports)]
            find_steps(&grid)
            self.compute(&grid, False)
            if not grid.axes:
                made = [each if each.ndim else each[()] for each in made]
            return made[0] if len(made) == 1 else tuple(made)

        outs = out if type(out) is tuple and grid.ports > grid.operands + 1 else (out,)
        if not self.bind_outs(&grid, outs):
            return None
        find_steps(&grid)
        for k in range(grid.operands):
            for j in range(len(outs) if cnp.PyArray_Check(operands[k]) else 0):
                if may_overlap(<cnp.ndarray>operands[k], <cnp.ndarray>outs[j]):
                    if not lie_alike(&grid.cursors[k], &grid.cursors[grid.operands + j], grid.axes):
                        return self.run((*operands[:k], operands[k].copy(), *operands[k + 1:]), out)
                    is_aliased = True
        self.compute(&grid, is_aliased)
        return out

    cdef int compute(self, Grid* grid, bint is_aliased) except -1:
        cdef Job job
        cdef npy_intp count = 1
        cdef int axis, status = 0
        for axis in range(grid.axes):
            count *= grid.shape[axis]
        if count > FEW:
            with nogil:
                status = run_grid(&job, &self.plan, grid, is_aliased)
        elif count:
            status = run_grid(&job, &self.plan, grid, is_aliased)
        if status:
            index = np.unravel_index(job.done, [grid.shape[axis] for axis in range(grid.axes)])
            raise RefusedError(self.overload.member, status, index)
        return 0


def run_first(tuple loops not None, tuple operands not None, out):
    """Run the first loop that takes the operands and `out` as they are. Return None if none does."""
    for loop in loops:
        result = (<Loop?>loop).run(operands, out)
        if result is not None:
            return result
    return None
