"""What the recordings of `Project` and `Unproject` leave out."""

from cna_math import BoundingSphere, Matrix, Ray, Rectangle, Vector3, Viewport


def test_bounds_and_aspect_ratio():
    viewport = Viewport(Rectangle(1, 2, 800, 400))
    assert (viewport.AspectRatio, viewport.MinDepth, viewport.MaxDepth) == (2, 0, 1)
    viewport.Bounds = Rectangle(0, 0, 5, 0)
    assert viewport.Bounds == Rectangle(0, 0, 5, 0) and viewport.AspectRatio == 0


def test_picking():
    viewport, ball = Viewport(0, 0, 800, 480), BoundingSphere(Vector3(3, 1, -2), 0.1)
    lens = Matrix.CreatePerspectiveFieldOfView(1, viewport.AspectRatio, 1, 100)
    camera = lens, Matrix.CreateLookAt(Vector3(0, 5, 10), Vector3.Zero, Vector3.Up), Matrix.Identity
    x, y, _ = viewport.Project(ball.Center, *camera)
    near, far = (viewport.Unproject(Vector3(x, y, depth), *camera) for depth in (0, 1))
    assert Ray(near, Vector3.Normalize(far - near)).Intersects(ball) > 0
