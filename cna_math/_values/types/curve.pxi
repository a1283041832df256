# Curve.

cdef class Curve:
    cdef CurveKeyCollection collection
    cdef int32_t[2] loops  # before the first key, and after the last

    def __cinit__(self):
        self.collection = CurveKeyCollection.__new__(CurveKeyCollection)

    def __init__(self, *args, Keys=(), **keywords):
        cdef Curve made = construct_by_keywords(CURVE, args, keywords)
        self.loops = made.loops
        self.collection = CurveKeyCollection(Keys)

    cdef inline curve.Track track(self) noexcept:
        return curve.Track(key_at, <void*>self.collection.keys, len(self.collection.keys),
                           self.loops[0], self.loops[1])

    def __repr__(self):
        return call_source(self, ("PreLoop", "PostLoop", "Keys"), True)

    def __reduce__(self):
        state = self.loops[0], self.loops[1], self.collection, object.__getstate__(self)
        return copyreg.__newobj__, (type(self),), state

    def __setstate__(self, state):
        self.PreLoop, self.PostLoop, collection, attributes = state
        if not isinstance(collection, CurveKeyCollection):
            raise TypeError("a Curve's state holds a CurveKeyCollection")
        self.collection = collection
        restore_attributes(self, attributes)


cdef inline Curve curve_of(Call* call):
    return <Curve>call.arg[0].reference


cdef curve_new(Call* call):
    return Curve.__new__(Curve)


cdef curve_loop(Call* call):
    call.result.integer = curve_of(call).loops[call.form]


cdef curve_set_loop(Call* call):
    curve_of(call).loops[call.form] = call.arg[1].integer


cdef curve_keys(Call* call):
    return curve_of(call).collection


cdef curve_is_constant(Call* call):
    call.result.integer = curve_of(call).track().count <= 1


cdef curve_clone(Call* call):
    cdef Curve made = Curve.__new__(Curve)
    made.loops = curve_of(call).loops
    made.collection.replace(curve_of(call).collection.keys)
    return made


cdef curve_evaluate(Call* call):
    cdef curve.Track track = curve_of(call).track()
    call.result.single = curve.evaluate(&track, call.arg[1].single)


cdef inline int32_t last_integer(Call* call) noexcept:
    """A method's last argument: the outgoing tangent's type, whether one type is given or two."""
    return call.arg[(<Overload>call.overload).c.count].integer


cdef curve_compute_tangent(Call* call):
    cdef Py_ssize_t index = curve_of(call).collection.checked(call.arg[1].integer)
    cdef curve.Track track = curve_of(call).track()
    curve.compute_tangents(&track, index, call.arg[2].integer, last_integer(call))


cdef curve_compute_tangents(Call* call):
    cdef curve.Track track = curve_of(call).track()
    for index in range(track.count):
        curve.compute_tangents(&track, index, call.arg[1].integer, last_integer(call))


cdef Kind declare_curve():
    cdef Kind kind = declare("Curve", OBJECT, "A function of one float, drawn through keys.", Curve)
    kind.is_class = True
    kind.static("new()", curve_new, "With no keys, and constant beyond them.")
    kind.accessor("CurveLoopType PreLoop", curve_loop, curve_set_loop,
                  "What it does before its first key.", 0)
    kind.accessor("CurveLoopType PostLoop", curve_loop, curve_set_loop,
                  "What it does after its last key.", 1)
    kind.accessor("CurveKeyCollection Keys", curve_keys, NULL, "Its own keys, not a copy.")
    kind.accessor("Boolean IsConstant", curve_is_constant, NULL, "Whether it has at most one key.")
    kind.method("T Clone()", curve_clone, "A new curve through the same key objects.")
    kind.method("Single Evaluate(Single position)", curve_evaluate,
                "The value at a position; 0 if there are no keys.")
    for types in ("CurveTangent tangentType",
                  "CurveTangent tangentInType, CurveTangent tangentOutType"):
        kind.method(f"Void ComputeTangent(Int32 keyIndex, {types})", curve_compute_tangent,
                    "Sets one key's tangents from its neighbours.")
        kind.method(f"Void ComputeTangents({types})", curve_compute_tangents,
                    "Sets every key's tangents from its neighbours.")
    return kind


cdef Kind CURVE = declare_curve()
