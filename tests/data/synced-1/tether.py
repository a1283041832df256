"""A satellite on a chain of three tethers, solved in eight passes a frame as physics engines do."""

from cna_math.clr import Math, f32


class Link:
    def __init__(self):
        self.X = 0.0
        self.Y = 0.0
        self.SpeedX = 0.0
        self.SpeedY = 0.0
        self.Angle = 0.0
        self.Spin = 0.0
        self.InvMass = f32(0.43)
        self.InvInertia = f32(1.7)
        self.Impulse = 0.0


class Game:
    def __init__(self):
        self.Links = [None] * 4
        for i in range(4):
            self.Links[i] = Link()
            self.Links[i].X = f32(i * 1.5)
        self.Links[0].InvMass = 0.0

    def Update(self, dt, x, y, spin):
        self.Links[3].SpeedX = f32(self.Links[3].SpeedX + x * 9.0 * dt)
        self.Links[3].SpeedY = f32(self.Links[3].SpeedY + (y * 9.0 - 3.0) * dt)
        if spin:
            self.Links[1].Spin = f32(self.Links[1].Spin + f32(1.1) * dt)
        for pass_ in range(8):
            for i in range(3):
                Game.Join(self.Links[i], self.Links[i + 1], dt)
        for link in self.Links:
            link.Spin = f32(link.Spin * f32(0.99))
            link.X = f32(link.X + link.SpeedX * dt)
            link.Y = f32(link.Y + link.SpeedY * dt)
            link.Angle = f32(link.Angle + link.Spin * dt)

    @staticmethod
    def Join(a, b, dt):
        rax = 0.75 * f32(Math.Cos(a.Angle))
        ray = 0.75 * f32(Math.Sin(a.Angle))
        rbx = -0.75 * f32(Math.Cos(b.Angle))
        rby = -0.75 * f32(Math.Sin(b.Angle))
        ma = f32(a.InvMass * f32(0.97))
        mb = f32(b.InvMass * f32(0.97))
        ia = f32(a.InvInertia * f32(0.93))
        ib = f32(b.InvInertia * f32(0.93))
        k11 = f32(ma + mb + ia * ray * ray + ib * rby * rby)
        k12 = f32(-ia * rax * ray - ib * rbx * rby)
        k22 = f32(ma + mb + ia * rax * rax + ib * rbx * rbx)
        gapX = f32((b.X + rbx - a.X - rax) * f32(0.2) / dt)
        gapY = f32((b.Y + rby - a.Y - ray) * f32(0.2) / dt)
        vax = f32(a.SpeedX - a.Spin * ray)
        vay = f32(a.SpeedY + a.Spin * rax)
        vbx = b.SpeedX - b.Spin * rby
        vby = b.SpeedY + b.Spin * rbx
        ex = vbx - vax + gapX
        ey = f32(vby - vay + gapY)
        det = f32(1.0 / (k11 * k22 - k12 * k12))
        px = det * (k22 * ex - k12 * ey)
        py = det * (k11 * ey - k12 * ex)
        a.SpeedX = f32(a.SpeedX + ma * px)
        a.SpeedY = f32(a.SpeedY + ma * py)
        a.Spin = f32(a.Spin + ia * (rax * py - ray * px))
        b.SpeedX = f32(b.SpeedX - mb * px)
        b.SpeedY = f32(b.SpeedY - mb * py)
        b.Spin = f32(b.Spin - ib * (rbx * py - rby * px))
        b.Impulse = f32(px * px + py * py)
