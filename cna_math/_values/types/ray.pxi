# Ray. Its `Intersects` is in `verdicts.pxi`.

cdef declare_ray():
    cdef Kind kind = declare_struct(
        "Ray", "A half-line.",
        [("Vector3 Position", "Where it starts."),
         ("Vector3 Direction", "Where it heads; XNA expects length 1.")])
    kind.static("new(Vector3 position, Vector3 direction)", new_joined, "From its fields.")
    add_object_members(kind)


declare_ray()
