def distance(a, b):
    return abs(a - b)


def to_radians(degrees):
    raise NotImplementedError
