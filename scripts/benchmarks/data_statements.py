"""What `benchmark_data.py` times: each public function outside XNA's members, and its nearest peer.

The peer is one call of PyGLM, pygame-ce or numpy where there is one, and otherwise the line that a
user of those libraries would write. Names that begin with `g` are PyGLM's, and with `p` pygame's.
"""

from benchmark_statements import SETUP as VALUES

SETUP = (
    VALUES
    + """
import functools, io, pickle, re, struct
import numpy as np
from xml.etree import ElementTree as ET
from cna_math import batch
from cna_math.batch import *
from cna_math.clr import *
from cna_math.conventions import *
from cna_math.packed_vector import *
from cna_math.serialization import *

rand = np.random.default_rng(0).random
A, B, C, OUT = (rand((10_000, 3), np.float32) for _ in range(4))
Q, R, S, T = (rand(shape, np.float32) for shape in [(10_000, 4)] * 2 + [10_000] * 2)
M, WORLD = rand((2_500, 4, 4), np.float32), A * 300 - 150  # five times as wide as the view
BOXES, SPHERES = np.stack([WORLD - B, WORLD + B], 1), np.insert(WORLD, 3, S, 1)
WORDS, PARENTS = pack_color(Q), np.arange(2_500) // 2 - 1
LONGS, HALVES = pack(Q, NormalizedShort4), pack(Q, HalfVector4)
row, doubles, whole, grid = A[0], rand(3), np.array([5, 6]), np.array(m)
top, nested, up, gup = grid.T[:3], grid.tolist(), Vector3.Up, vec3(0, 1, 0)
vectors, matrices = [Vector3(each) for each in A[:1000]], [Matrix(each) for each in M[:1000]]
gvectors, gmatrices = [vec3(*each) for each in vectors], [glm.mat4(*each) for each in matrices]
garray, gblock = glm.array(gvectors), glm.array(gmatrices)
few, gfew = vectors[:10], gvectors[:10]
box, ray = BoundingBox(a, a + a), Ray(Vector3.Zero, Vector3.Normalize(a))
lens = Matrix.CreatePerspectiveFieldOfView(1, 1.5, 1, 60)
frustum, glens = BoundingFrustum(lens), glm.mat4(*lens)
planes = np.array([getattr(frustum, side) for side in "Near Far Left Right Top Bottom".split()])
curve = Curve()
for time in range(20):
    curve.Keys.Add(CurveKey(time / 19, time % 3))
times, heights = np.linspace(0, 1, 20), np.arange(20.0) % 3
data, blob, block, gdata = bytes(a), bytes(m), bytearray(256), pickle.dumps(ga)
pickled, stream = pickle.dumps(a), io.BytesIO(data)
word, light, glight = tint.PackedValue, Vector4(0.2, 0.4, 0.6, 1), glm.vec4(0.2, 0.4, 0.6, 1)
gswap = glm.mat4(1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1)
xna, z_up = Frame.XNA, Frame.Z_UP
printed, document, labelled = str(b), to_xml(b), re.compile(r"{X:(\\S+) Y:(\\S+) Z:(\\S+)}")
add, times_each = member("Vector3.Add"), member("Vector3.Multiply(Vector3, Vector3)")
scale, clamp = member("Vector3.Multiply(Vector3, Single)"), member("Vector3.Clamp")
divide, least = member("Vector3.Divide(Vector3, Single)"), member("Vector3.Min")
negate, add_matrices = member("Vector3.Negate"), member("Matrix.Add")
limit, radians = member("MathHelper.Clamp"), member("MathHelper.ToRadians")
blend, squared = member("MathHelper.Lerp"), member("Vector3.LengthSquared")
reflect, transpose = member("Vector3.Reflect"), member("Matrix.Transpose")
translation, to_vector3 = member("Matrix.get_Translation"), member("Color.ToVector3")
invert_by_ref, depths = by_ref(Matrix.Invert), S[:100].tolist()


def nearer(one, other):
    return (one > other) - (one < other)


def element(name, vector):
    made = ET.Element(name)
    for axis, number in zip("XYZ", vector):
        ET.SubElement(made, axis).text = f"{number:.9g}"
    return made


def asset(vector):
    root = ET.Element("XnaContent")
    text = " ".join(f"{number:.9g}" for number in vector)
    ET.SubElement(root, "Asset", Type="Microsoft.Xna.Framework.Vector3").text = text
    return root


def written(root):
    ET.indent(root)
    return ET.tostring(root, "unicode", xml_declaration=True)


def worlds(local, parents):
    world = []
    for matrix, parent in zip(local, parents):
        world.append(matrix if parent < 0 else world[parent] * matrix)
    return world


def in_view(reaches):
    return (WORLD @ planes[:, :3].T + planes[:, 3] < reaches).all(1)


def slabs(boxes):
    ends = (boxes - np.array(ray.Position)) / np.array(ray.Direction)
    enter, leave = ends.min(1).max(1), ends.max(1).min(1)
    return np.where(enter <= leave, enter, np.inf)


def chords(spheres):
    along = spheres[:, :3] @ np.array(ray.Direction)
    square = spheres[:, 3] ** 2 - (spheres[:, :3] ** 2).sum(1) + along**2
    return np.where(square < 0, np.inf, along - np.sqrt(abs(square)))


gQ, gR = ([glm.quat(*each) for each in array[:1000]] for array in (Q, R))
above = PARENTS[:1000].tolist()
"""
)

VALUES_IN_AND_OUT = [
    ("Vector3(row)", "vec3(row)"),
    ("Vector3(doubles)", "vec3(doubles)"),
    ("Point(whole)", "glm.ivec2(whole)"),
    ("Matrix(grid)", "glm.mat4(grid)"),
    ("Matrix(nested)", "glm.mat4(*nested)"),
    ("Vector2(pu)", "PVector2(pu)"),
    ("Vector3(ga)", "PVector3(ga)"),
    ("Quaternion(gq)", "glm.quat(gq.w, gq.x, gq.y, gq.z)"),
    ("Matrix(gm)", "glm.mat4(*gm)"),
    ("Rectangle(parea)", "Rect(parea)"),
    ("Color(ptint)", "pygame.Color(ptint)"),
    ("Vector3(a, Y=0)", "s = vec3(ga); s.y = 0"),
    ("Vector3(x=x, y=t, z=x)", "PVector3(x=x, y=t, z=x)"),
    ("bytes(m)", "bytes(gm)"),
    ("memoryview(m)", "memoryview(gm)"),
    ("np.array(a)", "np.array(ga)"),
    ("np.array(m)", "np.array(gm)"),
    ("list(m)", "[*gm[0], *gm[1], *gm[2], *gm[3]]"),
    ("pickle.dumps(a)", "pickle.dumps(ga)"),
    ("pickle.loads(pickled)", "pickle.loads(gdata)"),
    ("copy.deepcopy(a)", "copy.deepcopy(ga)"),
    ("f'{a:.2f}'", "f'{ga.x:.2f} {ga.y:.2f} {ga.z:.2f}'"),
    ("repr(m)", "repr(gm)"),
    ("to_array(few)", "glm.array(gfew)"),
    ("to_array(vectors)", "glm.array(gvectors)"),
    ("to_array(matrices)", "glm.array(gmatrices)"),
    ("to_values(A[:1000], Vector3)", "garray.to_list()"),
    ("to_values(M[:1000], Matrix)", "gblock.to_list()"),
]

SERIALIZATION = [
    ("to_bytes(m)", "gm.to_bytes()"),
    ("from_bytes(Vector3, data)", "vec3.from_bytes(data)"),
    ("from_bytes(Matrix, blob)", "glm.mat4.from_bytes(blob)"),
    (
        "stream.seek(0); read_binary(Vector3, stream)",
        "stream.seek(0); vec3.from_bytes(stream.read(12))",
    ),
    ("parse(Vector3, printed)", "vec3(*map(float, labelled.fullmatch(printed).groups()))"),
    ("parse(Vector3, '1.5, 2, 3')", "vec3(*map(float, '1.5, 2, 3'.split(',')))"),
    ("to_content_text(b)", "' '.join(f'{number:.9g}' for number in gb)"),
    ("from_content_text(Vector3, '1.5 2 3')", "vec3(*map(float, '1.5 2 3'.split()))"),
    ("to_content_document(b)", "written(asset(gb))"),
    ("to_element(b)", "element('Vector3', gb)"),
    ("to_xml(b)", "written(element('Vector3', gb))"),
    (
        "from_xml(Vector3, document)",
        "s = ET.fromstring(document); vec3(*[float(s.findtext(axis)) for axis in 'XYZ'])",
    ),
]

CONVENTIONS = [
    ("classify(m)", "s = glm.mat3(gm); glm.determinant(s), s * glm.transpose(s) == glm.mat3()"),
    ("compose(a, q, b)", "glm.scale(glm.translate(gb) * glm.mat4_cast(gq), ga)"),
    ("invert_rigid(m)", "glm.affineInverse(gm)"),
    ("invert_affine(m)", "glm.affineInverse(gm)"),
    ("try_invert(m)", "glm.inverse(gm) if abs(glm.determinant(gm)) >= 1e-10 else None"),
    ("to_column_vectors(m)", "np.array(gm)"),
    ("from_column_vectors(grid)", "glm.mat4(grid)"),
    ("to_affine_3x4(m)", "np.array(gm)[:3]"),
    ("from_affine_3x4(top)", "glm.mat4(grid)"),
    ("look_at_lh(a, b, up)", "glm.lookAtLH(ga, gb, gup)"),
    ("look_at_z_up(a, b)", "glm.lookAt(ga, gb, gup)"),
    ("camera_to_world_lh(a, b, up)", "glm.affineInverse(glm.lookAtLH(ga, gb, gup))"),
    ("perspective_lh(1.0, 1.5, 1.0, 60.0)", "glm.perspectiveLH_ZO(1.0, 1.5, 1.0, 60.0)"),
    ("perspective_gl(1.0, 1.5, 1.0, 60.0)", "glm.perspective(1.0, 1.5, 1.0, 60.0)"),
    ("to_gl_depth(lens)", "gswap * glens"),
    ("from_gl_depth(lens)", "gswap * glens"),
    ("convert_point(a, xna, z_up)", "vec3(ga.x, -ga.z, ga.y)"),
    ("convert_quaternion(q, xna, z_up)", "glm.quat(gq.w, gq.x, -gq.z, gq.y)"),
    ("convert_matrix(m, xna, z_up)", "gswap * gm * glm.transpose(gswap)"),
    ("srgb_to_linear(128)", "glm.convertSRGBToLinear(ga)"),
    ("linear_to_srgb(t)", "glm.convertLinearToSRGB(ga)"),
    ("color_to_linear(tint)", "glm.convertSRGBToLinear(glight)"),
    ("color_from_linear(light)", "glm.convertLinearToSRGB(glight)"),
    ("abgr_to_argb(word)", "word & 0xFF00FF00 | word >> 16 & 0xFF | (word & 0xFF) << 16"),
    ("argb_to_abgr(WORDS)", "WORDS & 0xFF00FF00 | WORDS >> 16 & 0xFF | (WORDS & 0xFF) << 16"),
    ("abgr_to_rgba(word)", "int.from_bytes(word.to_bytes(4), 'little')"),
    ("rgba_to_abgr(WORDS)", "WORDS.byteswap()"),
    ("to_column_major_bytes(m)", "gm.to_bytes()"),
    ("pack_std140(m, a, x)", "gm.to_bytes() + ga.to_bytes() + struct.pack('f', x)"),
    ("write_into(block, 16, m)", "block[16:80] = gm.to_bytes()"),
]

ARRAYS = [
    ("transform(A, m)", "A @ grid[:3, :3] + grid[3, :3]"),
    ("transform_normal(A, m)", "A @ grid[:3, :3]"),
    ("rotate(A, q)", "A @ np.array(glm.mat3_cast(gq)).T"),
    ("multiply(M, M)", "M @ M"),
    ("invert(M)", "np.linalg.inv(M)"),
    ("dot(A, B)", "np.einsum('ij,ij->i', A, B)"),
    ("cross(A, B)", "np.cross(A, B)"),
    ("length(A)", "np.linalg.norm(A, axis=1)"),
    ("distance(A, B)", "np.linalg.norm(A - B, axis=1)"),
    ("normalize(A)", "A / np.linalg.norm(A, axis=1, keepdims=True)"),
    ("lerp(A, B, t)", "A + (B - A) * t"),
    ("slerp(Q[:1000], R[:1000], t)", "[glm.slerp(i, j, t) for i, j in zip(gQ, gR)]"),
    ("world_matrices(M[:1000], PARENTS[:1000])", "worlds(gmatrices, above)"),
    ("bounding_box(A)", "A.min(0), A.max(0)"),
    ("bounding_sphere(A)", "np.linalg.norm(A - A.mean(0), axis=1).max()"),
    ("frustum_contains_spheres(frustum, SPHERES)", "in_view(S[:, None])"),
    ("frustum_intersects_spheres(frustum, SPHERES)", "in_view(S[:, None])"),
    ("frustum_contains_boxes(frustum, BOXES)", "in_view(B @ abs(planes.T[:3]))"),
    ("frustum_intersects_boxes(frustum, BOXES)", "in_view(B @ abs(planes.T[:3]))"),
    ("ray_intersects_spheres(ray, SPHERES)", "chords(SPHERES)"),
    ("ray_intersects_boxes(ray, BOXES)", "slabs(BOXES)"),
    ("evaluate_curve(curve, S)", "np.interp(S, times, heights)"),
    ("pack_color(Q)", "np.rint(Q.clip(0, 1) * 255).astype('u1').view('u4')"),
    ("unpack_color(WORDS)", "WORDS.view('u1').reshape(-1, 4) / np.float32(255)"),
    ("pack(Q, NormalizedShort4)", "np.rint(Q.clip(-1, 1) * 32767).astype('i2').view('u8')"),
    ("unpack(LONGS, NormalizedShort4)", "LONGS.view('i2').reshape(-1, 4) / np.float32(32767)"),
    ("pack(Q, Byte4)", "np.rint(Q.clip(0, 255)).astype('u1').view('u4')"),
    ("unpack(WORDS, Byte4)", "WORDS.view('u1').reshape(-1, 4).astype('f4')"),
    ("pack(Q[:5000].reshape(-1, 2), Short2)", "np.rint(Q[:5000].clip(-32768, 32767)).astype('i2')"),
    ("pack(Q, HalfVector4)", "Q.astype('f2').view('u8')"),
    ("unpack(HALVES, HalfVector4)", "HALVES.view('f2').reshape(-1, 4).astype('f4')"),
    ("add(A, B)", "A + B"),
    ("add(A, a)", "A + row"),
    ("add(A, B, out=OUT)", "np.add(A, B, out=OUT)"),
    ("add(A[:10], B[:10])", "A[:10] + B[:10]"),
    ("times_each(A, B)", "A * B"),
    ("scale(A, x)", "A * x"),
    ("scale(A, S)", "A * S[:, None]"),
    ("divide(A, x)", "A / x"),
    ("negate(A)", "-A"),
    ("least(A, B)", "np.minimum(A, B)"),
    ("clamp(A, B, C)", "np.minimum(np.maximum(A, B), C)"),
    ("clamp(A, Vector3.Zero, Vector3.One)", "A.clip(0, 1)"),
    ("add_matrices(M, M)", "M + M"),
    ("limit(S, 0.25, 0.5)", "S.clip(0.25, 0.5)"),
    ("radians(S)", "np.radians(S)"),
    ("blend(S, T, t)", "S + (T - S) * t"),
    ("squared(A)", "np.einsum('ij,ij->i', A, A)"),
    ("reflect(A, B)", "A - 2 * np.einsum('ij,ij->i', A, B)[:, None] * B"),
    ("transpose(M)", "M.swapaxes(1, 2).copy()"),
    ("translation(M)", "M[:, 3, :3].copy()"),
    ("to_vector3(WORDS)", "WORDS.view('u1').reshape(-1, 4)[:, :3] / np.float32(255)"),
]

_UNARY = "Abs Acos Asin Atan Cos Cosh Exp Floor Log Round Sign Sin Sinh Sqrt Tan Tanh"
RUNTIME = [
    *((f"Math.{name}(t)", f"glm.{name.lower()}(t)") for name in _UNARY.split()),
    *((f"Math.{name}(x, t)", f"glm.{name.lower()}(x, t)") for name in ("Max", "Min", "Pow")),
    ("Math.Atan2(x, t)", "glm.atan(x, t)"),
    ("Math.Ceiling(x)", "glm.ceil(x)"),
    ("Math.Truncate(x)", "glm.trunc(x)"),
    ("Math.Log10(x)", "math.log10(x)"),
    ("Math.IEEERemainder(x, t)", "math.remainder(x, t)"),
    ("Math.DivRem(n, 2)", "divmod(n, 2)"),
    ("Math.BigMul(n, n)", "n.__mul__(n)"),
    *((f"{name}(t)", f"math.{name}(t)") for name in ("sin", "cos", "sqrt")),
    *((f"math_{name}(x, t)", f"glm.{name}(x, t)") for name in ("max", "min")),
    ("math_round(x)", "glm.round(x)"),
    ("to_int32(x)", "int(x)"),
    ("wrap32(n)", "(n + 0x80000000 & 0xFFFFFFFF) - 0x80000000"),
    ("idiv(n, 2)", "int(n / 2)"),
    ("irem(n, 2)", "int(math.fmod(n, 2))"),
    ("f32(t)", "np.float32(t)"),
    ("narrow(t)", "np.float32(t)"),
    ("wide(a)", "glm.dvec3(ga)"),
    ("invert_by_ref(m)", "glm.inverse(gm)"),
    ("sort(depths[:], nearer)", "depths[:].sort(key=functools.cmp_to_key(nearer))"),
]

GROUPS = {
    "values": VALUES_IN_AND_OUT,
    "serialization": SERIALIZATION,
    "conventions": CONVENTIONS,
    "batch": ARRAYS,
    "clr": RUNTIME,
}
