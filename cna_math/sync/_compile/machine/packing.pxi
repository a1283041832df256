# Cheney's algorithm. A moved object's old tag becomes minus its new offset.

cdef struct Packer:
    Block* block
    char* base
    int64_t used


cdef int32_t moved(Packer* packer, int32_t start) noexcept nogil:
    """An object's new offset. A list's items follow it."""
    if not start:
        return 0
    cdef int32_t* tag = <int32_t*>(packer.block.base + start)
    if tag[0] < 0:
        return -tag[0]
    cdef const Form* form = form_of(packer.block, tag[0])
    cdef int32_t place = <int32_t>packer.used
    cdef List* header = <List*>(packer.base + place)
    memcpy(header, tag, size_of(form))
    packer.used += size_of(form)
    if form.is_list:
        memcpy(packer.base + packer.used, packer.block.base + header.items, header.count * form.size)
        header.items = <int32_t>packer.used
        header.capacity = <int32_t>min(header.capacity, 2 * <int64_t>header.count + 4)
        packer.used += aligned(header.capacity * form.size)
    tag[0] = -place
    return place


cdef void move_referents(Packer* packer, const Form* form, char* holder) noexcept nogil:
    cdef const int32_t* offsets = form.references
    cdef int32_t reference = 0
    cdef int32_t place
    for place in range(form.count):
        memcpy(&reference, holder + offsets[place], sizeof(reference))  # it may be unaligned
        reference = moved(packer, reference)
        memcpy(holder + offsets[place], &reference, sizeof(reference))


cdef int pack(Block* block) noexcept nogil:
    """Drop the objects that nothing refers to. The game and its static fields stay in place."""
    cdef Packer packer = Packer(block, <char*>PyMem_RawMalloc(block.used), FIRST)
    cdef int64_t done = FIRST, place
    cdef const Form* form
    cdef List* header
    if packer.base == NULL:
        return 1
    moved(&packer, FIRST)
    moved(&packer, <int32_t>packer.used)
    for place in range(block.pin_count):
        block.pins[place] = moved(&packer, block.pins[place])
    while done < packer.used:
        header = <List*>(packer.base + done)
        form = form_of(block, header.tag)
        if form.is_list:
            for place in range(header.count if form.count else 0):
                move_referents(&packer, form, packer.base + header.items + place * form.size)
            done += aligned(header.capacity * form.size)
        else:
            move_referents(&packer, form, packer.base + done)
        done += size_of(form)
    memcpy(block.base + FIRST, packer.base + FIRST, packer.used - FIRST)
    PyMem_RawFree(packer.base)
    block.used, block.crowded = packer.used, 2 * packer.used + SLACK
    block.moves += 1
    return 0
