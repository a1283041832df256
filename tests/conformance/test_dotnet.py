"""`cna-math check --dotnet`, on the small C# port in `port/`."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from cna_math import conformance
from cna_math.conformance._ports import runtimes

from support import ORACLE

pytestmark = pytest.mark.skipif(not shutil.which("mcs"), reason="Mono's C# compiler is missing")

TYPES = "Vector2", "Rectangle", "Color", "Byte4", "BoundingSphere"
CORPORA = [ORACLE / "members" / f"{name}.txt" for name in TYPES]
UNION = "Rectangle.Union(ref Rectangle, ref Rectangle, out Rectangle)"
FAULTS = {
    "Vector2.DistanceSquared(Vector2, Vector2)": "logic",
    UNION: "logic",
    "BoundingSphere.new(Vector3, Single)": "exception",
    "Vector2.Dot(Vector2, Vector2)": "rounding",
    "Vector2.Negate(Vector2)": "extremes",
    "Vector2.ToString()": "text",
}


def mcs(*arguments, folder=None):
    subprocess.run([shutil.which("mcs"), "-langversion:4", *arguments], cwd=folder, check=True)


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    """Its two assemblies, in two folders, without the third that it was built against."""
    folder, sources = tmp_path_factory.mktemp("my port é"), Path(__file__).parent / "port"
    (folder / "more").mkdir()
    mcs("-t:library", "-out:Graphics.dll", sources / "Graphics.cs", folder=folder)
    mcs("-t:library", "-out:Math.dll", "-r:Graphics.dll", sources / "Math.cs", folder=folder)
    mcs("-t:library", "-out:more/Colors.dll", "-r:Math.dll", sources / "Colors.cs", folder=folder)
    (folder / "Graphics.dll").rename(folder / "Graphics.absent")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        yield [folder / "Math.dll", folder / "more" / "Colors.dll"]


@pytest.mark.parametrize("runtime", ["mono", "dotnet"])
@pytest.mark.slow
def test_each_fault_gets_its_cause(cli, port, runtime, monkeypatch):
    try:
        runtimes.find(runtime, b"")
    except ValueError:
        pytest.skip("the .NET SDK is missing")
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    run = cli("check", *CORPORA, "--runtime", runtime, "--json", "--dotnet", *port)
    members = json.loads(run.out)["members"]
    assert run.status == 1
    assert {name: each["cause"] for name, each in members.items() if each["cause"]} == FAULTS
    assert {name.partition("(")[0] for name in members if members[name]["status"] == "exact"} == {
        *("Vector2.new", "Vector2.get_One", "Vector2.op_UnaryNegation", "Vector2.Add"),
        *("Rectangle.new", "Rectangle.Offset", "Color.get_R", "Color.get_PackedValue"),
        *("Color.set_PackedValue", "Byte4.ToVector4", "Byte4.get_PackedValue"),
        "Byte4.set_PackedValue",
    }
    assert members["Vector2.Normalize()"]["status"] == "missing"
    assert "," not in members["Vector2.ToString()"]["plainest"]["actual"][0]


def test_an_operand_is_tried_as_the_destination(cli, port):
    a, b = " ".join(["00000005"] * 4), "00000000 00000000 00000001 00000001"
    Path("case.txt").write_text(f"member {UNION}\n{a} | {b} => 00000000 00000000 0000000A 0000000A")
    run = cli("check", "--dotnet", *port, "case.txt", "--runtime", shutil.which("mono"))
    assert run.status == 1 and "Math.dll, Colors.dll on Mono" in run.out
    assert (
        "value1 = (5, 5, 5, 5); value2 = (0, 0, 1, 1); the result is written to value1" in run.out
    )
    assert "result.Width: expected 10, got 5" in run.out
    assert cli("check", "case.txt", "--no-aliasing", "--dotnet", *port).status == 0


ODD_LIBRARY = """
public class ÉtrangeException : System.Exception { }
public struct Vector2 {
    public float X, Y;
    public override string ToString() { return null; }
    public float Length() { return 5; }
    public float LengthSquared() { throw new ÉtrangeException(); }
    public static float Negate(Vector2 value) { return 0; }
    public static decimal Dot(Vector2 a, Vector2 b) { return 0; }
}
public enum CurveContinuity { Smooth, Step }
public class CurveKey {
    public float Position, Value, TangentIn, TangentOut;
    public CurveContinuity Continuity;
    public CurveKey(float p, float v, float i, float o, CurveContinuity c)
    { Position = p; Value = v; TangentIn = i; TangentOut = o; Continuity = c; }
}
public class CurveKeyCollection : System.Collections.Generic.List<CurveKey> {
    public new void Add(CurveKey key) {  // before its equals, where XNA puts it after them
        int at = FindIndex(each => each.Position >= key.Position);
        Insert(at < 0 ? Count : at, key);
    }
}
"""


@pytest.fixture(scope="module")
def odd(port):
    (port[0].parent / "Odd.cs").write_text(ODD_LIBRARY, "utf-8-sig")
    mcs("-t:library", "Odd.cs", folder=port[0].parent)
    return "--runtime", "mono", "--dotnet", port[0].with_name("Odd.dll")


def test_a_member_that_is_there_and_fails_is_not_missing(cli, odd):
    names = "Length", "ToString", "LengthSquared", "Negate(Vector2)", "Dot(Vector2, Vector2)"
    cases = conformance.generate(0, 1, only=[f"Vector2.{name}" for name in names[1:]])
    length = "member Vector2.Length()\n40400000 40800000 => 40A00000\n"
    Path("cases.txt").write_text(length + "".join(conformance.to_lines(cases)))
    report = json.loads(cli("check", "cases.txt", "--json", *odd).out)
    assert (report["ok"], report["exact"], report["wrong"], report["missing"]) == (False, 1, 4, 0)

    # 1.1.0 called all four missing, so its list for this library had one line.
    Path("known.txt").write_text("answers Vector2.Length()\n")
    run = cli("check", "cases.txt", "--known", "known.txt", *odd)
    assert run.status == 0 and "1 of 5 members exact, 4 new" in run.out
    for stricter in "answers Vector2.ToString", "version 3":
        Path("known.txt").write_text(stricter)
        assert cli("check", "cases.txt", "--known", "known.txt", *odd).status == 1


def test_operands_are_read_back(cli, odd):
    names = "CurveKeyCollection.Add", "CurveKeyCollection.get_Item"
    ties = conformance.generate(0, 40, only=names, family="grid")
    Path("ties.txt").write_text("".join(conformance.to_lines(ties)))
    report = json.loads(cli("check", "ties.txt", "--json", *odd).out)
    assert [each["name"] for each in report["findings"]] == ["CurveKeyCollection.Add"]
    assert report["members"]["CurveKeyCollection.get_Item(Int32)"]["status"] == "blocked"


@pytest.mark.slow
def test_the_written_tests_compile_beside_a_global_using(cli, port):
    """A stand-in has the names of NUnit's that the file could clash with."""
    try:
        compiler = runtimes.find("dotnet", b"").compiler
    except ValueError:
        pytest.skip("the .NET SDK is missing")
    cli("check", *CORPORA, "--csharp", "Tests.cs", "--show", 1, "--dotnet", *port)
    Path("NUnit.cs").write_text(
        "global using NUnit.Framework;\nnamespace NUnit.Framework "
        "{ class TestAttribute : System.Attribute { } class Throws { } }"
    )
    sources = [Path(__file__).parent / "port" / name for name in ("Math.cs", "Graphics.cs")]
    done = runtimes.run(*compiler, "-t:library", "-d:NUNIT", "Tests.cs", "NUnit.cs", *sources)
    assert done.returncode == 0, done.stdout


def test_the_adapter_is_built_once(port):
    def built():
        assert conformance.check_dotnet(port, conformance.generate(only="Vector2.get_One")).ok
        return {path: path.stat().st_mtime_ns for path in port[0].parent.glob("cache/*/*/*")}

    assert built() == built() != {}


def test_the_adapter_is_c_sharp_4_and_records(cli, port):
    Path("Adapter.cs").write_text(cli("adapter").out)
    mcs("-warnaserror", "Adapter.cs")
    questions = cli("generate", "--member", "MathHelper.Distance", "--no-answers").out
    with open("recorded.txt", "wb") as file:
        subprocess.run(["mono", "Adapter.exe", port[0]], input=questions.encode(), stdout=file)
    assert "100 of 100 cases match" in cli("verify", "recorded.txt").out


@pytest.mark.slow
def test_the_written_tests_fail_as_the_port_does(cli, port):
    cli("check", *CORPORA, "--csharp", "Tests.cs", "--show", 2, "--dotnet", *port)
    shutil.copy(port[0], ".")
    shutil.copy(port[0].with_name("Graphics.absent"), "Graphics.dll")
    mcs("-r:Math.dll", "-r:Graphics.dll", "Tests.cs")
    done = subprocess.run(["mono", "Tests.exe"], capture_output=True, text=True)
    names = [name.partition("(")[0].replace(".", "_") for name in FAULTS]
    assert done.returncode == 1 and "passed" not in done.stdout
    assert sorted(re.findall(r"FAILED (\w+)_\d", done.stdout)) == sorted(names * 2)


def test_an_assembly_without_the_members_does_not_pass(cli, port):
    run = cli("check", ORACLE / "matrix-444.txt", "--dotnet", *port)
    assert run.status == 2 and "none of these members was found in Math.dll" in run.err


def test_without_a_runtime_it_says_what_to_install(cli, port, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    monkeypatch.setenv("WINDIR", "absent")
    run = cli("check", "--dotnet", *port)
    assert run.status == 2 and "mono-mcs" in run.err and "dotnet-sdk" in run.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--dotnet", "absent.dll"], "absent.dll: cannot be read"),
        (["--dotnet", __file__], "is not a .NET assembly"),
        (["--dotnet", "a.dll", "--", "port"], "name either"),
        (["--runtime", "mono", "--", "port"], "go with --dotnet"),
    ],
)
def test_bad_arguments(cli, arguments, message):
    run = cli("check", *arguments)
    assert run.status == 2 and message in run.err
