# The table as the dispatcher sees it. These structs are made at import and never freed, and each
# object that they point to is pinned, so an instance can use them until the process ends.

cdef enum:
    MAX_FIELDS = 16  # a matrix's, which are also the most parameters
    MAX_OPERANDS = MAX_FIELDS + 1  # with a receiver


cdef union Value:
    # An operand, with room for any that needs converting. Only the member of its own type may be
    # touched: a pointer to a Value may lead to an instance of another size.
    float single
    int32_t integer  # also a Boolean or an enum
    uint64_t packed
    float[4] lane
    double[4] wide
    Vec3 vec3
    Ray ray
    Sphere sphere
    curve.Key key


cdef union Result:
    # Room for any result, of which a frustum is the largest.
    Value value
    frustum.Frustum frustum


cdef enum Nature:
    # How values of a type travel between Python and a Value.
    SINGLE, WIDE_NUMBER, INTEGER, BOOLEAN, ENUMERATION, HIT
    FLAT  # the instance holds the Value
    NESTED  # the instance holds each vector as an object, so that `box.Min.X = 1` reaches it
    PARTS, CORNERS  # results that become a tuple, and a list
    OBJECT, ARRAY, ITERABLE, ANYTHING  # the operand is the object itself


cdef enum Operator:
    ADD, SUBTRACT, MULTIPLY, DIVIDE, NEGATE, OPERATOR_COUNT  # in the order of OPERATORS


cdef struct Pool:
    PyObject* top  # each block's payload leads to the next
    int count


cdef struct Field:
    Kind* owner
    Kind* kind
    int index, offset
    PyObject* name


cdef struct Kind:
    # A type of the table.
    PyTypeObject* cls
    Pool* pool
    Nature nature
    int size  # of its Value
    int state_size  # of the leading part, which is compared, hashed and pickled
    uint32_t float_words
    Thunk equal, derive  # `==`, and what makes a whole Value from its leading part
    Overloads* constructors
    Signature* operators[<int>OPERATOR_COUNT]  # the first that each one tries
    Kind* wide  # a plain type's twin of doubles
    Kind* narrow  # and that twin's plain type
    int field_count
    Field* fields
    bint is_plain_numbers  # it is an array of floats or integers, whose text is made in C
    bint is_any_floats  # it is an array of floats, and its constructors refuse none
    bint is_signed  # for an integer
    PyObject* members  # an enum's, by number
    PyObject* settable  # the names that an object initialiser can set
    PyObject* row
    int dimensions  # of its buffer
    Py_ssize_t[2] shape, strides
    const char* item_format


cdef enum Conversion:
    # How a route makes an operand of an argument whose type is a parameter's `convertible`.
    TO_SINGLE, TO_INT32, TO_DOUBLE, ROUND_TO_DOUBLE, WIDEN, NARROW, GATHER


cdef struct Parameter:
    PyTypeObject* exact  # an instance of just this type holds the operand, `offset` from its start
    Py_ssize_t offset
    PyTypeObject* convertible
    Conversion conversion
    Kind* kind
    PyObject* name  # interned, as the keywords in compiled code are
    bint is_nullable, is_out
    bint widens_the_call  # a wide argument here leads to the overload's wide twin


cdef enum Outcome:
    # What a call gives. The routes deliver those on the first line themselves.
    NEW_FLAT, NEW_SINGLE, NEW_BOOLEAN, NEW_INT32, CHANGED_FLAT
    OTHER_RESULT, INTO_RECEIVER, INTO_DESTINATIONS


ctypedef PyObject* (*Route)(const Signature*, PyObject* receiver, PyObject** args) noexcept
ctypedef object (*Handler)(const Signature*, Value** operands)


cdef struct Signature:
    # A row of the table, or its wide form.
    Route route
    Thunk thunk
    Outcome outcome
    Kind* result
    Pool* pool  # the result's, and its class
    PyTypeObject* cls
    Signature* alike  # the next to try for arguments of the usual types, with as many parameters
    Overloads* overloads
    Signature* next  # among the overloads
    Signature* twin  # the wide form, if a wide argument alone leads to it
    Handler handler
    PyObject* row
    Py_ssize_t count
    bint has_receiver
    Parameter receiver
    Parameter[MAX_FIELDS] parameters  # only `count` of them are allocated


cdef struct Overloads:
    # What one name stands for.
    Signature* by_count[MAX_FIELDS + 1]  # the first to try for arguments of the usual types
    Signature* first
    bint is_operator
    Kind* constructs


cdef void* lasting(size_t size) except NULL:
    """Zeroed memory that is never freed."""
    cdef void* memory = calloc(1, size or 1)
    if memory == NULL:
        raise MemoryError
    return memory


cdef const char* lasting_text(str text) except NULL:
    return PyUnicode_AsUTF8(<object>pin(text))


cdef inline object row_of(const Signature* signature):
    return <object>signature.row


cdef inline str name_of(const Kind* kind):
    return (<object>kind.row).name


cdef dict handler_addresses = {}  # by the name that rows give


cdef register(str name, Handler handler):
    handler_addresses[name] = <size_t>handler
