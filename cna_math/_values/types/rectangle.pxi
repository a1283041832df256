# Point and Rectangle.

cdef inline rectangle.Point second_point(Call* call) noexcept:
    """What follows the receiver: a Point, or two integers."""
    if (<Overload>call.overload).c.count == 1:
        return call.arg[1].point
    return rectangle.Point(call.arg[1].integer, call.arg[2].integer)


cdef rectangle_left(Call* call):
    call.result.integer = call.arg[0].rect.x


cdef rectangle_top(Call* call):
    call.result.integer = call.arg[0].rect.y


cdef rectangle_right(Call* call):
    call.result.integer = rectangle.right(call.arg[0].rect)


cdef rectangle_bottom(Call* call):
    call.result.integer = rectangle.bottom(call.arg[0].rect)


cdef rectangle_center(Call* call):
    call.result.point = rectangle.center(call.arg[0].rect)


cdef rectangle_location(Call* call):
    call.result.point = call.arg[0].point


cdef rectangle_set_location(Call* call):
    call.result.rect = call.arg[0].rect
    call.result.point = call.arg[1].point


cdef rectangle_is_empty(Call* call):
    cdef rectangle.Rect area = call.arg[0].rect
    call.result.integer = not (area.x or area.y or area.width or area.height)


cdef rectangle_offset(Call* call):
    call.result.rect = rectangle.offset(call.arg[0].rect, second_point(call))


cdef rectangle_inflate(Call* call):
    call.result.rect = rectangle.inflate(call.arg[0].rect, second_point(call))


cdef rectangle_contains_point(Call* call):
    call.result.integer = rectangle.contains_point(call.arg[0].rect, call.arg[1].point)


cdef rectangle_contains_xy(Call* call):
    call.result.integer = rectangle.contains_point(call.arg[0].rect, second_point(call))


cdef rectangle_contains(Call* call):
    call.result.integer = rectangle.contains(call.arg[0].rect, call.arg[1].rect)


cdef rectangle_intersects(Call* call):
    call.result.integer = rectangle.intersects(call.arg[0].rect, call.arg[1].rect)


cdef rectangle_intersect(Call* call):
    call.result.rect = rectangle.intersection(call.arg[0].rect, call.arg[1].rect)


cdef rectangle_union(Call* call):
    call.result.rect = rectangle.enclosure(call.arg[0].rect, call.arg[1].rect)


cdef list RECTANGLE_FIELDS = [("Int32 X", "The left edge."), ("Int32 Y", "The top edge."),
                              ("Int32 Width", "The width."), ("Int32 Height", "The height.")]


cdef declare_point():
    cdef Kind kind = declare_struct("Point", "Two 32-bit integers.",
                                    [(f"Int32 {name}", text) for name, text in components("XY")])
    kind.buffer("i", 4, [2])
    kind.static("new(Int32 x, Int32 y)", new_from_words, "From each component.")
    add_object_members(kind)
    kind.constant("Zero", (0, 0))


cdef declare_rectangle():
    cdef Kind kind = declare_struct("Rectangle", "A rectangle of 32-bit integers, which wrap.",
                                    RECTANGLE_FIELDS)
    kind.buffer("i", 4, [4])
    kind.static("new(Int32 x, Int32 y, Int32 width, Int32 height)", new_from_words,
                "From its top left corner and its size.")
    add_object_members(kind)
    kind.constant("Empty", (0, 0, 0, 0))
    kind.accessor("Int32 Left", rectangle_left, NULL, "X.")
    kind.accessor("Int32 Right", rectangle_right, NULL, "X + Width, just outside.")
    kind.accessor("Int32 Top", rectangle_top, NULL, "Y.")
    kind.accessor("Int32 Bottom", rectangle_bottom, NULL, "Y + Height, just outside.")
    kind.accessor("Point Location", rectangle_location, rectangle_set_location,
                  "A copy of the top left corner.")
    kind.accessor("Point Center", rectangle_center, NULL, "The middle, with half the size truncated.")
    kind.accessor("Boolean IsEmpty", rectangle_is_empty, NULL, "Whether all four fields are 0.")

    kind.method("Void Offset(Point amount)", rectangle_offset, "Moves it.").in_place()
    kind.method("Void Offset(Int32 offsetX, Int32 offsetY)", rectangle_offset, "Moves it.").in_place()
    kind.method("Void Inflate(Int32 horizontalAmount, Int32 verticalAmount)", rectangle_inflate,
                "Pushes each edge outward.").in_place()
    kind.method("Boolean Contains(Point value)", rectangle_contains_point,
                "Whether it lies inside; the right and bottom edges are outside.").with_out()
    kind.method("Boolean Contains(T value)", rectangle_contains,
                "Whether a rectangle lies wholly inside.").with_out()
    kind.method("Boolean Contains(Int32 x, Int32 y)", rectangle_contains_xy,
                "Whether a point lies inside.")
    kind.method("Boolean Intersects(T value)", rectangle_intersects,
                "Whether they overlap; touching is not enough.").with_out()
    kind.static("T Intersect(T value1, T value2)", rectangle_intersect,
                "Their overlap, or `Empty`.").with_out()
    kind.static("T Union(T value1, T value2)", rectangle_union,
                "The least rectangle around both.").with_out()


declare_point()
declare_rectangle()
