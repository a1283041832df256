# What a thunk sees of a call, and what the dispatcher sees of a signature.

cdef enum:
    MAX_OPERANDS = 17  # a receiver, and Matrix's sixteen entries


cdef union Value:
    # Any operand or result. Only the member of its own type may be touched: a pointer to a
    # Value may lead to an instance that is no larger than that member.
    float single
    int32_t integer  # also a Boolean or an enum
    uint32_t color
    uint64_t packed
    float[16] lane
    uint32_t[16] word
    double[4] wide
    Vec3 vec3
    Vec4 vec4
    Mat4 mat4
    Plane plane
    Ray ray
    Box box
    Sphere sphere
    ray.Hit hit
    frustum.Frustum frustum
    curve.Key key
    rectangle.Point point
    rectangle.Rect rect
    viewport.Viewport viewport
    PyObject* reference  # a list, an iterable, a destination, or a class that holds objects


cdef struct Scratch:
    # Room for a Value that is a number or a nested struct.
    uint64_t[3] words


cdef struct Call:
    Value** arg  # the receiver first, if there is one; NULL for `None`
    Value* result  # never overlaps an operand
    int width  # the lanes in the type that owns the member
    int form  # the overload's own constant from the table; most often, how it rounds
    PyObject* overload


# A thunk fills `call.result`, or returns the result if that is a Python object such as a list.
ctypedef object (*Thunk)(Call* call)


cdef enum Nature:
    # How values of a type travel between Python and a Value.
    SINGLE, WIDE_NUMBER, INTEGER, BOOLEAN, ENUMERATION, HIT
    FLAT  # the instance holds the Value
    NESTED  # the instance holds each vector as an object, so that `box.Min.X = 1` reaches it
    OBJECT, LIST, ITERABLE, ANYTHING  # by reference


cdef struct Parameter:
    PyTypeObject* flat_type  # an instance of exactly this type needs no conversion
    PyTypeObject* nested_type  # and one of this type only gathering
    PyObject* kind
    Nature nature
    int place  # in `Call.arg`
    bint nullable, is_out, takes_int32


cdef enum Delivery:
    RETURNED, INTO_RECEIVER, INTO_LAST_ARGUMENT


ctypedef object (*Route)(const Signature*, PyObject* receiver, PyObject** args, Py_ssize_t count)


cdef struct Signature:
    Route route
    Signature* first  # of the member's overloads
    Signature* next
    Py_ssize_t count
    Thunk thunk, wide_thunk
    int width, form
    Delivery delivery
    bint has_receiver
    PyObject* overload
    Parameter result, receiver
    Parameter[MAX_OPERANDS - 1] parameters


cdef enum Operator:
    ADD, SUBTRACT, MULTIPLY, DIVIDE, NEGATE, OPERATOR_COUNT


cdef inline object reference(Call* call, int index):
    return <object>call.arg[index].reference
