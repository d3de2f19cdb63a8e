! Calls of the OpenMP runtime with nothing between them, which an optimizer merges if their attributes let it.
subroutine read_twice(seconds, threads)
  implicit none
  interface
    real(8) function omp_get_wtime() bind(c)
    end function
    integer function omp_get_thread_num() bind(c)
    end function
  end interface
  real(8) :: seconds
  integer :: threads
  real(8) :: start, finish
  integer :: first, second
  start = omp_get_wtime()
  finish = omp_get_wtime()
  first = omp_get_thread_num()
  second = omp_get_thread_num()
  seconds = finish - start
  threads = first + second
end subroutine
