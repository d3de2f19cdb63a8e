! OpenMP on the host and on a device, with calls into the runtime.
subroutine timed_sum(n, x, total, seconds, thread)
  implicit none
  interface
    real(8) function omp_get_wtime() bind(c)
    end function
    integer function omp_get_thread_num() bind(c)
    end function
  end interface
  integer :: n, i, thread
  real(8) :: x(n), total, seconds, start
  start = omp_get_wtime()
  thread = omp_get_thread_num() + omp_get_thread_num()
  total = 0
  !$omp parallel do reduction(+:total) schedule(dynamic, 4)
  do i = 1, n
    total = total + x(i)
  end do
  seconds = omp_get_wtime() - start
end subroutine

subroutine scale(n, x, factor)
  implicit none
  integer :: n, i
  real :: x(n), factor
  !$omp target teams distribute parallel do map(tofrom:x)
  do i = 1, n
    x(i) = factor * x(i)
  end do
end subroutine
