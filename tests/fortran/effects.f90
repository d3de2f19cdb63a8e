! Statements whose ops have unusual memory effects.
module effects
  implicit none
  type :: plain
    integer :: n
  end type
  type :: owner
    real, allocatable :: values(:)
  contains
    final :: finish
  end type
  interface
    subroutine contiguous_only(x)
      real :: x(*)
    end subroutine
  end interface
contains
  subroutine finish(x)
    type(owner), intent(inout) :: x
    print *, allocated(x%values)
  end subroutine

  elemental function made(n)
    integer, intent(in) :: n
    type(plain) :: made
    made%n = n
  end function

  subroutine assignments(a, p, s, x, y, u, v)
    real, allocatable :: a(:)
    real, pointer :: p(:)
    character(:), allocatable :: s
    type(owner) :: x(4), y(4)
    class(*), allocatable :: u
    type(plain) :: v(2)
    a = p + 1
    p = a
    s = trim(s) // "!"
    x = cshift(y, 1)
    u = 3
    v = made([1, 2])
    call contiguous_only(p)
  end subroutine

  subroutine volatiles(a, b, n)
    real, volatile :: a(8), b(8)
    integer, volatile :: n
    a = b
    n = n + int(sum(a)) + maxloc(b, 1)
  end subroutine

  subroutine threads(a, total, n)
    real :: a(:), total
    integer :: n, i, old
    !$omp parallel do reduction(+: total)
    do i = 1, size(a)
      total = total + a(i)
      !$omp atomic update seq_cst
      n = n + 1
      !$omp atomic capture
      old = n
      n = n * 2
      !$omp end atomic
    end do
  end subroutine
end module
