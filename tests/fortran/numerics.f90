! Arrays, complex numbers, intrinsics and unstructured control flow.
module numerics
  implicit none
  real(8), parameter :: weights(3) = [1d0, 4d0, 1d0] / 6d0
contains
  function simpson(f, a, b) result(area)
    interface
      pure real(8) function f(x)
        real(8), intent(in) :: x
      end function
    end interface
    real(8), intent(in) :: a, b
    real(8) :: area
    area = (b - a) * dot_product(weights, [f(a), f((a + b) / 2), f(b)])
  end function

  subroutine relax(grid, sweeps)
    real, intent(inout) :: grid(:, :)
    integer, intent(in), optional :: sweeps
    integer :: sweep, n
    n = size(grid, 1)
    do sweep = 1, merge(3, 1, present(sweeps))
      grid(2:n - 1, :) = (grid(:n - 2, :) + grid(3:, :)) / 2
      where (grid < 0) grid = sqrt(abs(grid))
    end do
  end subroutine

  integer function escape_time(c)
    complex, value :: c
    complex :: z
    z = 0
    do escape_time = 1, 100
      z = z * z + c
      if (abs(z) > 2 .or. z == c) exit
    end do
  end function
end module
