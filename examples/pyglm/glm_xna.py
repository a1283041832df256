"""PyGLM under XNA's names, for `cna-math check --python`.

GLM's columns are XNA's rows, so the two hold a matrix in the same order and multiply in reverse.
"""

from pyglm import glm

Vector2, Vector3, Vector4 = glm.vec2, glm.vec3, glm.vec4
Quaternion, Matrix = glm.quat, glm.mat4

XNA_TYPES = {
    "Quaternion": (lambda x, y, z, w: glm.quat(w, x, y, z), lambda q: (q.x, q.y, q.z, q.w)),
}
XNA_MEMBERS = {
    "Quaternion.new": None,
    "Vector*.Dot": glm.dot,
    "Vector*.Length": glm.length,
    "Vector*.Normalize": glm.normalize,
    "Vector3.Cross": glm.cross,
    "Quaternion.Length": glm.length,
    "Quaternion.Slerp": glm.slerp,
    "Matrix.Invert": glm.inverse,
    "Matrix.CreateLookAt": glm.lookAtRH,
    "Matrix.CreateFromQuaternion": glm.mat4_cast,
    "Matrix.op_Multiply(Matrix, Matrix)": lambda a, b: b * a,
}
