# Matrix's `Create…` members.

cdef inline Vec3 three_numbers(Call* call) noexcept:
    return vec3(call.arg[0].single, call.arg[1].single, call.arg[2].single)


cdef create_translation(Call* call):
    call.result.mat4 = affine.translation(call.arg[0].vec3)


cdef create_translation_xyz(Call* call):
    call.result.mat4 = affine.translation(three_numbers(call))


cdef create_scale(Call* call):
    call.result.mat4 = affine.scale(call.arg[0].vec3)


cdef create_scale_xyz(Call* call):
    call.result.mat4 = affine.scale(three_numbers(call))


cdef create_uniform_scale(Call* call):
    cdef float factor = call.arg[0].single
    call.result.mat4 = affine.scale(vec3(factor, factor, factor))


cdef create_rotation(Call* call):
    """`call.form` is the axis."""
    call.result.mat4 = affine.rotation_about(call.form, call.arg[0].single)


cdef create_from_axis_angle(Call* call):
    call.result.mat4 = affine.from_axis_angle(call.arg[0].vec3, call.arg[1].single, call.form)


cdef create_from_quaternion(Call* call):
    call.result.mat4 = affine.from_quaternion(call.arg[0].vec4, call.form)


cdef create_from_yaw_pitch_roll(Call* call):
    call.result.mat4 = affine.from_yaw_pitch_roll(call.arg[0].single, call.arg[1].single,
                                                  call.arg[2].single)


cdef create_shadow(Call* call):
    call.result.mat4 = affine.shadow(call.arg[0].vec3, call.arg[1].plane)


cdef create_reflection(Call* call):
    call.result.mat4 = affine.reflection(call.arg[0].plane)


cdef create_world(Call* call):
    call.result.mat4 = facing.world(call.arg[0].vec3, call.arg[1].vec3, call.arg[2].vec3)


cdef create_look_at(Call* call):
    call.result.mat4 = facing.look_at(call.arg[0].vec3, call.arg[1].vec3, call.arg[2].vec3)


cdef create_billboard(Call* call):
    call.result.mat4 = facing.billboard(call.arg[0].vec3, call.arg[1].vec3, call.arg[2].vec3,
                                        <Vec3*>call.arg[3])


cdef create_constrained_billboard(Call* call):
    call.result.mat4 = facing.constrained_billboard(
        call.arg[0].vec3, call.arg[1].vec3, call.arg[2].vec3, <Vec3*>call.arg[3], <Vec3*>call.arg[4])


cdef check_depths(float z_near, float z_far):
    if z_near <= 0:
        raise ArgumentOutOfRangeException("nearPlaneDistance must be greater than 0")
    if z_far <= 0:
        raise ArgumentOutOfRangeException("farPlaneDistance must be greater than 0")
    if z_near >= z_far:
        raise ArgumentOutOfRangeException("nearPlaneDistance must be less than farPlaneDistance")


cdef create_field_of_view(Call* call):
    cdef Value** arg = call.arg
    if arg[0].single <= 0 or arg[0].single >= scalar.PI:
        raise ArgumentOutOfRangeException("fieldOfView must lie between 0 and pi radians")
    check_depths(arg[2].single, arg[3].single)
    call.result.mat4 = projection.field_of_view(arg[0].single, arg[1].single, arg[2].single,
                                                arg[3].single)


cdef create_perspective(Call* call):
    cdef Value** arg = call.arg
    check_depths(arg[2].single, arg[3].single)
    call.result.mat4 = projection.perspective(arg[0].single, arg[1].single, arg[2].single,
                                              arg[3].single)


cdef create_perspective_off_center(Call* call):
    cdef Value** arg = call.arg
    check_depths(arg[4].single, arg[5].single)
    call.result.mat4 = projection.perspective_off_center(
        arg[0].single, arg[1].single, arg[2].single, arg[3].single, arg[4].single, arg[5].single)


cdef create_orthographic(Call* call):
    cdef Value** arg = call.arg
    call.result.mat4 = projection.orthographic(arg[0].single, arg[1].single, arg[2].single,
                                               arg[3].single)


cdef create_orthographic_off_center(Call* call):
    cdef Value** arg = call.arg
    call.result.mat4 = projection.orthographic_off_center(
        arg[0].single, arg[1].single, arg[2].single, arg[3].single, arg[4].single, arg[5].single)


cdef add_affine_builders(Kind kind):
    kind.static("T CreateTranslation(Vector3 position)", create_translation,
                "The translation by a vector.").with_out()
    kind.static("T CreateTranslation(Single xPosition, Single yPosition, Single zPosition)",
                create_translation_xyz, "The translation along each axis.").with_out()
    kind.static("T CreateScale(Single xScale, Single yScale, Single zScale)", create_scale_xyz,
                "The scaling along each axis.").with_out()
    kind.static("T CreateScale(Vector3 scales)", create_scale,
                "The scaling by a vector's components.").with_out()
    kind.static("T CreateScale(Single scale)", create_uniform_scale,
                "The same scaling along all axes.").with_out()
    for axis, name in enumerate("XYZ"):
        kind.static(f"T CreateRotation{name}(Single radians)", create_rotation,
                    f"The rotation about the {name} axis.").in_form(axis).with_out()
    kind.static("T CreateFromAxisAngle(Vector3 axis, Single angle)", create_from_axis_angle,
                AXIS_ANGLE).with_out(BY_REF)
    kind.static("T CreateFromQuaternion(Quaternion quaternion)", create_from_quaternion,
                "The rotation of a unit quaternion.").with_out(BY_REF)
    kind.static("T CreateFromYawPitchRoll(Single yaw, Single pitch, Single roll)",
                create_from_yaw_pitch_roll, YAW_PITCH_ROLL).with_out()
    kind.static("T CreateShadow(Vector3 lightDirection, Plane plane)", create_shadow,
                "The flattening onto a plane, along the direction to a light.").with_out()
    kind.static("T CreateReflection(Plane value)", create_reflection,
                "The mirroring in a plane.").with_out()


cdef add_facing_builders(Kind kind):
    places = "Vector3 objectPosition, Vector3 cameraPosition"
    kind.static("T CreateWorld(Vector3 position, Vector3 forward, Vector3 up)", create_world,
                "An object's frame; NaN if forward and up are parallel.").with_out()
    kind.static("T CreateLookAt(Vector3 cameraPosition, Vector3 cameraTarget, "
                "Vector3 cameraUpVector)", create_look_at,
                "A camera's view, down -Z; NaN if it looks along its up vector.").with_out()
    kind.static(f"T CreateBillboard({places}, Vector3 cameraUpVector, "
                "Vector3? cameraForwardVector)", create_billboard,
                "A frame that faces the camera; the last vector serves if they meet.").with_out()
    kind.static(f"T CreateConstrainedBillboard({places}, Vector3 rotateAxis, "
                "Vector3? cameraForwardVector, Vector3? objectForwardVector)",
                create_constrained_billboard,
                "A frame that turns about an axis to face the camera.").with_out()


cdef add_projection_builders(Kind kind):
    size = "Single width, Single height"
    sides = "Single left, Single right, Single bottom, Single top"
    distances = "Single nearPlaneDistance, Single farPlaneDistance"
    planes = "Single zNearPlane, Single zFarPlane"
    kind.static("T CreatePerspectiveFieldOfView(Single fieldOfView, Single aspectRatio, "
                f"{distances})", create_field_of_view,
                "A perspective, from its vertical angle; needs 0 < near < far.").with_out()
    kind.static(f"T CreatePerspective({size}, {distances})", create_perspective,
                "A perspective, from the near plane's size; needs 0 < near < far.").with_out()
    kind.static(f"T CreatePerspectiveOffCenter({sides}, {distances})", create_perspective_off_center,
                "A perspective, from the near plane's sides; needs 0 < near < far.").with_out()
    kind.static(f"T CreateOrthographic({size}, {planes})", create_orthographic,
                "A parallel projection, from the view's size.").with_out()
    kind.static(f"T CreateOrthographicOffCenter({sides}, {planes})", create_orthographic_off_center,
                "A parallel projection, from the view's sides.").with_out()


add_affine_builders(MATRIX)
add_facing_builders(MATRIX)
add_projection_builders(MATRIX)
