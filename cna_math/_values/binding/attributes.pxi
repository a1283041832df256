# Fields, properties and constants, as descriptors.

@cython.final
cdef class Field:
    """A field, declared as "Single X" or "readonly Single X". It follows those already there."""
    cdef readonly str name, summary
    cdef readonly Kind kind
    cdef readonly bint is_writable
    cdef Kind owner
    cdef int index, offset
    cdef bint is_object
    cdef PyGetSetDef definition

    def __init__(self, Kind owner, str declaration, str summary):
        *modifiers, type_name, self.name = declaration.split()
        self.owner, self.kind, self.summary = owner, _kinds[type_name], summary
        self.index, self.offset = len(owner.fields), owner.size
        self.is_writable, self.is_object = not modifiers, self.kind.nature == FLAT

    cdef inline void* address(self, object instance) noexcept:
        if self.owner.nature == FLAT:
            return <char*>payload(<PyObject*>instance) + self.offset
        if self.is_object:
            return payload(nest(instance)[self.index])
        return &nest(instance)[self.index]

    cdef store(self, object instance, const void* value):
        """A nested vector is replaced, so that whoever holds the old one keeps it as it was."""
        cdef PyObject* old
        if not self.is_object:
            memcpy(self.address(instance), value, self.kind.size)
            return
        new = to_python(self.kind, value)
        Py_INCREF(new)
        old, nest(instance)[self.index] = nest(instance)[self.index], <PyObject*>new
        Py_XDECREF(old)

    cdef object descriptor(self):
        self.definition = PyGetSetDef(PyUnicode_AsUTF8(self.name), get_field, NULL,
                                      PyUnicode_AsUTF8(self.summary), <void*>self)
        if self.is_writable:
            self.definition.set = set_field
        return PyDescr_NewGetSet(<PyTypeObject*>self.owner.cls, &self.definition)


cdef object get_field(object instance, void* field):
    if (<Field>field).kind.nature == SINGLE:
        return (<float*>(<Field>field).address(instance))[0]
    if (<Field>field).is_object:
        return <object>nest(instance)[(<Field>field).index]
    return to_python((<Field>field).kind, (<Field>field).address(instance))


cdef int set_field(object instance, PyObject* value, void* closure) except -1:
    cdef Field field = <Field>closure
    cdef Value scratch
    if value == NULL:
        raise AttributeError(f"{field.owner.name}.{field.name} cannot be deleted")
    if not accepts(field.kind, <object>value):
        raise TypeError(f"{field.owner.name}.{field.name} holds a {field.kind.name}, "
                        f"not a {type(<object>value).__name__}")
    field.store(instance, load(field.kind, <object>value, &scratch))
    return 0


@cython.final
cdef class Property:
    """A C# property: a method to get it, and perhaps one to set it."""
    cdef readonly str name
    cdef readonly Overload getter, setter
    cdef PyGetSetDef definition

    def __init__(self, str name, Overload getter, Overload setter):
        self.name, self.getter, self.setter = name, getter, setter

    cdef object descriptor(self):
        self.definition = PyGetSetDef(PyUnicode_AsUTF8(self.name), get_property, NULL,
                                      PyUnicode_AsUTF8(self.getter.summary), <void*>self)
        if self.setter is not None:
            self.definition.set = set_property
        return PyDescr_NewGetSet(<PyTypeObject*>self.getter.owner.cls, &self.definition)


cdef object get_property(object instance, void* closure):
    return any_route(&(<Property>closure).getter.c, <PyObject*>instance, NULL, 0)


cdef int set_property(object instance, PyObject* value, void* closure) except -1:
    cdef Overload setter = (<Property>closure).setter
    if value == NULL:
        raise AttributeError(f"{setter.owner.name}.{(<Property>closure).name} cannot be deleted")
    if convert_and_run(&setter.c, <PyObject*>instance, &value) is NotImplemented:
        raise refusal(&setter.c, (<object>value,), {})
    return 0


cdef list settable_names(Kind kind):
    return ([field.name for field in kind.fields if field.is_writable]
            + [each.name for each in kind.properties if each.setter is not None])


@cython.final
cdef class Constant:
    """A constant of a mutable type: each use gets a new copy."""
    cdef Kind kind
    cdef Value value

    def __init__(self, Kind kind, tuple fields):
        instance = kind.cls(*fields)
        self.kind = kind
        memcpy(&self.value, payload(<PyObject*>instance), kind.size)

    def __get__(self, instance, owner):
        return to_python(self.kind, &self.value)


@cython.final
cdef class StaticOrInstance:
    """A name such as `Normalize`, which is one method on the class and another on a value."""
    cdef object on_class, on_instance

    def __init__(self, on_class, on_instance):
        self.on_class, self.on_instance = on_class, on_instance

    def __get__(self, instance, owner):
        if instance is None:
            return self.on_class
        return Py_TYPE(<PyObject*>self.on_instance).tp_descr_get(self.on_instance, instance, owner)
