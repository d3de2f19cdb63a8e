"""Large modules, which Flang compiles from a generated program."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from tools import LLVM, scratch

DEBUG_INFO = "--mlir-print-debuginfo"

TYPES = """
module particles
  type particle
    real(8) :: position(3), velocity(3), mass
    integer :: cell
    character(16) :: label
  end type
end module
"""

PROCEDURES = """
subroutine relax{n}(rows, columns, grid, source, tolerance, steps)
  integer, intent(in) :: rows, columns
  real(8), intent(inout) :: grid(rows, columns)
  real(8), intent(in) :: source(rows, columns), tolerance
  integer, intent(out) :: steps
  integer :: i, j
  real(8) :: change, next
  do steps = 1, {n} + 100
    change = 0
    do j = 2, columns - 1
      do i = 2, rows - 1
        next = (grid(i-1, j) + grid(i+1, j) + grid(i, j-1) + grid(i, j+1) - {n}.5d0 * source(i, j)) / 4
        change = max(change, abs(next - grid(i, j)))
        grid(i, j) = next
      end do
    end do
    if (change < tolerance) return
  end do
  print *, 'relax{n} did not converge:', change
end subroutine

subroutine advance{n}(swarm, step, energy)
  use particles
  type(particle), intent(inout) :: swarm(:)
  real(8), intent(in) :: step
  real(8), intent(out) :: energy
  integer :: i
  energy = 0
  do i = 1, size(swarm)
    select case (mod(swarm(i)%cell, {n} + 2))
    case (0)
      swarm(i)%label = 'at rest {n}'
    case default
      swarm(i)%position(1) = swarm(i)%position(1) + step * swarm(i)%velocity(1)
      energy = energy + swarm(i)%mass * sqrt(swarm(i)%velocity(2) ** 2 + {n})
    end select
  end do
end subroutine
"""

# name: (copies of PROCEDURES, Flang's flags, the file that it leaves)
TO_LLVM = ["-emit-llvm-bc", "-save-temps=obj", "-o", "./program.bc"]
MODULES = {
    "fir": (260, ["-emit-fir", "-o", "program.mlir"], "program.mlir"),
    "llvm": (220, TO_LLVM, "program-llvmir.mlir"),
    "llvm_debug": (150, [*TO_LLVM, "-debug-info-kind=standalone", "-mmlir", DEBUG_INFO], "program-llvmir.mlir"),
}


def compiled(name: str) -> Path:
    """The module of that name, which is kept under target/ for the next run."""
    copies, flags, output = MODULES[name]
    program = TYPES + "".join(PROCEDURES.format(n=n) for n in range(copies))
    path = scratch() / f"{name}-{hashlib.sha256((program + str(flags)).encode()).hexdigest()[:8]}.mlir"
    if not path.exists():
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "program.f90").write_text(program)
            subprocess.run([LLVM / "bin/flang", "-fc1", *flags, "program.f90"], cwd=folder, check=True)
            shutil.move(Path(folder, output), path)
    return path
