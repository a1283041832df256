# World matrices, from local ones and each node's parent.

cdef enum:
    ROOT = -1
    UNSEEN = 0
    CLIMBED = 1
    PLACED = 2


@cython.boundscheck(False)  # the wrapper has checked each parent
cdef npy_intp place_all(const npy_intp[::1] parents, uint8_t[::1] state,
                        npy_intp[::1] order) noexcept nogil:
    """Climbs from each node to one that is placed. Returns a node on a cycle, or ROOT."""
    cdef npy_intp placed = 0, start, node, depth, place
    for start in range(parents.shape[0]):
        node, depth = start, 0
        while node != ROOT and state[node] == UNSEEN:
            state[node] = CLIMBED
            node, depth = parents[node], depth + 1
        if node != ROOT and state[node] == CLIMBED:
            return node
        node = start
        for place in range(placed + depth - 1, placed - 1, -1):
            order[place], state[node] = node, PLACED
            node = parents[node]
        placed += depth
    return ROOT


def parents_first(const npy_intp[::1] parents not None):
    """Return the nodes in an order where each follows its parent, or raise for a cycle."""
    order = np.empty(len(parents), np.intp)
    cdef npy_intp[::1] places = order
    cdef uint8_t[::1] state = np.zeros(len(parents), np.uint8)
    cdef npy_intp on_cycle
    with nogil:
        on_cycle = place_all(parents, state, places)
    if on_cycle != ROOT:
        raise ValueError(f"parents has a cycle: node {on_cycle} is its own ancestor")
    return order


cdef void world_matrices(char** data, const npy_intp* sizes, const npy_intp* steps,
                         void* plan) noexcept nogil:
    """Each row of `links` is a node and its parent, and parents come first."""
    cdef Layout local = Layout(4, 4, steps[4], steps[5]), world = Layout(4, 4, steps[9], steps[10])
    cdef Item own, above, product
    cdef Item* result
    cdef npy_intp tree, i, node, parent
    cdef char* link
    cdef char* worlds
    for tree in range(sizes[0]):
        worlds = data[2] + tree * steps[2]
        for i in range(sizes[1]):
            link = data[1] + tree * steps[1] + i * steps[6]
            node, parent = (<npy_intp*>link)[0], (<npy_intp*>(link + steps[7]))[0]
            result = gather(data[0] + tree * steps[0] + node * steps[3], local, &own)
            if parent != ROOT:
                paths.multiply(&result.mat4, &gather(worlds + parent * steps[8], world, &above).mat4,
                               &product.mat4)
                result = &product
            scatter(result, worlds + node * steps[8], world)
    stay_silent()


define("world_matrices", "f4 local(n,4,4), intp links(n,2) -> f4 out(n,4,4)", world_matrices)
