# cython: language_level=3, cdivision=True, auto_pickle=False, freethreading_compatible=True
"""A game's whole state, in one block of memory.

Objects refer to each other by their offsets in the block, and 0 is `None`, so a save state is a
plain copy. An object starts with its tag, which is the place of its `Form` in a table. New objects
go at the end. Between frames, when the block has doubled, Cheney's algorithm packs those that can
still be reached, and the block is given room for the next frame. Nothing moves within a frame.
"""
from cpython.mem cimport PyMem_RawFree, PyMem_RawMalloc, PyMem_RawRealloc
from cpython.ref cimport Py_INCREF, Py_XDECREF, PyObject
from libc.stdint cimport int32_t, int64_t
from libc.string cimport memcpy, memset

from cna_math._kernels cimport curve, trig

cdef enum:
    FIRST = 8  # the game lies here, and the record of static fields after it
    SLACK = 2048  # so that a small game is not packed every frame
    LIMIT = 1 << 30

cdef struct Form:
    int32_t size  # of an object, or of a list's item
    int32_t is_list
    int32_t count
    int32_t references[1]  # `count` offsets within the object or the item

cdef struct List:
    int32_t tag, count, capacity, items

cdef struct Block:
    char* base
    int64_t frames  # grows whenever compiled code may have changed the state
    int64_t moves  # grows whenever objects may have moved
    const int32_t* forms
    int32_t* pins  # objects that Python holds
    int64_t pin_count, used, capacity, crowded, room

include "packing.pxi"
include "cells.pxi"
include "curves.pxi"


cdef inline int64_t aligned(int64_t size) noexcept nogil:
    return (size + 7) & ~7


cdef inline const Form* form_of(const Block* block, int32_t tag) noexcept nogil:
    return <const Form*>(block.forms + tag)


cdef inline int64_t size_of(const Form* form) noexcept nogil:
    return sizeof(List) if form.is_list else form.size


cdef int grow(Block* block, int64_t capacity) noexcept nogil:
    """Like the other functions that return a status, it gives 1 if memory has run out."""
    if capacity <= block.capacity:
        return 0
    cdef char* base = <char*>PyMem_RawRealloc(block.base, capacity) if capacity <= LIMIT else NULL
    if base == NULL:
        return 1
    block.base, block.capacity = base, capacity
    return 0


cdef int32_t take(Block* block, int64_t size) noexcept nogil:
    """The offset of so many new zeros, or 0 if there is no room for them."""
    cdef int64_t start = block.used
    if size > block.capacity - start:
        return 0
    memset(block.base + start, 0, size)
    block.used += size
    return <int32_t>start


cdef int32_t allocate(Block* block, int32_t tag) noexcept nogil:
    cdef int32_t start = take(block, size_of(form_of(block, tag)))
    if start:
        (<int32_t*>(block.base + start))[0] = tag
    return start


cdef int reserve(Block* block, int32_t start, int64_t count) noexcept nogil:
    """Give a list the capacity for so many items."""
    cdef List* header = <List*>(block.base + start)
    cdef int64_t stride = form_of(block, header.tag).size
    if count <= header.capacity:
        return 0
    cdef int64_t capacity = max(count, 2 * <int64_t>header.capacity, 4)
    cdef int32_t items = take(block, aligned(capacity * stride)) if capacity < LIMIT else 0
    if not items:
        return 1
    memcpy(block.base + items, block.base + header.items, header.count * stride)
    header.items, header.capacity = items, <int32_t>capacity
    return 0


cdef int prepare(Block* block) noexcept nogil:
    """Make ready for a frame, which may double each list and use `room` besides."""
    block.moves += 1
    if block.used > block.crowded and pack(block):
        return 1
    return grow(block, 3 * block.crowded + block.room)


cdef int prepare_in_place(Block* block) noexcept nogil:
    """The same, for code that has been given offsets, which must stay as they are."""
    cdef int64_t needed = 3 * block.used + block.room
    return block.capacity < needed and grow(block, needed + block.used)


cdef int restore(Block* block, const Block* saved) noexcept nogil:
    if block == saved:
        return 0
    if grow(block, saved.used):
        return 1
    memcpy(block.base, saved.base, saved.used)
    block.forms, block.room = saved.forms, saved.room
    block.used, block.crowded, block.pin_count = saved.used, saved.crowded, 0
    block.frames += 1
    block.moves += 1
    return 0


ctypedef int (*Runner)(Block*, const unsigned char*, int64_t) except 1


cdef class Heap:
    """A block as Python sees it. Its callers keep to offsets that it has given them."""

    cdef Block block

    def __dealloc__(self):
        PyMem_RawFree(self.block.base)
        PyMem_RawFree(self.block.pins)

    def start(self, const int32_t[::1] forms, int64_t room):
        """Begin empty. The table of forms must outlive this heap and its copies."""
        self.block.forms, self.block.room = &forms[0], room
        self.make_room(FIRST)
        take(&self.block, FIRST)

    cdef make_room(self, int64_t size):
        if size > self.block.capacity - self.block.used:
            if grow(&self.block, 2 * self.block.used + size):
                raise MemoryError("the game's state is too large")

    @property
    def address(self):
        return <size_t>&self.block

    @property
    def used(self):
        return self.block.used

    @property
    def frames(self):
        return self.block.frames

    @property
    def pins(self):
        """The offsets of objects that are kept, and followed when they move."""
        return [self.block.pins[place] for place in range(self.block.pin_count)]

    @pins.setter
    def pins(self, list offsets):
        cdef void* pins = PyMem_RawRealloc(self.block.pins, sizeof(int32_t) * len(offsets))
        if pins == NULL:
            raise MemoryError
        self.block.pins, self.block.pin_count = <int32_t*>pins, len(offsets)
        for place, offset in enumerate(offsets):
            self.block.pins[place] = offset

    def read(self, int32_t start, int32_t size):
        return self.block.base[start:start + size]

    def write(self, int32_t start, bytes content):
        memcpy(self.block.base + start, <char*>content, len(content))

    def allocate(self, int32_t tag):
        self.make_room(size_of(form_of(&self.block, tag)))
        return allocate(&self.block, tag)

    def fill(self, int32_t start, int32_t count, bytes items):
        """Replace all the items of a list."""
        cdef List* header = <List*>(self.block.base + start)
        if count > header.capacity:
            self.make_room(aligned(len(items)))
            header = <List*>(self.block.base + start)
            header.items, header.capacity = take(&self.block, aligned(len(items))), count
        header.count = count
        self.write(header.items, items)

    def pack(self):
        if pack(&self.block):
            raise MemoryError

    def restore(self, Heap saved not None):
        if restore(&self.block, &saved.block):
            raise MemoryError

    def run(self, size_t runner, const unsigned char[::1] rows, int64_t count):
        """Call compiled code that runs a frame for each row of arguments."""
        (<Runner>runner)(&self.block, &rows[0] if len(rows) else NULL, count)


def addresses():
    """Return the C functions that compiled code calls, by name."""
    return {
        "allocate": <size_t>allocate,
        "reserve": <size_t>reserve,
        "prepare": <size_t>prepare,
        "prepare_in_place": <size_t>prepare_in_place,
        "restore": <size_t>restore,
        "cell.copied": <size_t>copied,
        "cell.borrowed": <size_t>borrowed,
        "cell.boxed": <size_t>boxed,
        "cell.release": <size_t>release,
        "float_sin": <size_t>trig.float_sin,
        "float_cos": <size_t>trig.float_cos,
        "curve.evaluate": <size_t>evaluate,
        "curve.compute_tangents": <size_t>compute_tangents,
    }
