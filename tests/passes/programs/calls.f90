! Calls that an inliner can get wrong, alone and on several threads. What it prints must not change.
module helpers
contains
  integer function digit_sum(n)
    integer, value :: n
    digit_sum = 0
    do while (n > 0)
      digit_sum = digit_sum + mod(n, 10)
      n = n / 10
    end do
  end function

  integer function through_local(n)
    integer, intent(in) :: n
    integer :: work(16), i
    do i = 1, 16
      work(i) = n + i
    end do
    through_local = mod(sum(work), 7)
  end function

  integer function automatic(n)
    integer, intent(in) :: n
    integer :: work(n)
    work = 1
    automatic = sum(work)
  end function

  function doubled(values)
    integer, intent(in) :: values(:)
    integer :: doubled(size(values))
    doubled = 2 * values
  end function

  subroutine shift(values, divisor, offsets)
    integer, intent(inout) :: values(:)
    integer, value :: divisor
    integer, intent(in), optional :: offsets(:)
    integer :: i
    do i = 1, size(values)
      if (present(offsets)) values(i) = values(i) + offsets(1)
      if (divisor /= 0) values(i) = values(i) + 100 / divisor
    end do
  end subroutine

  subroutine share_out(values)
    integer, intent(out) :: values(:)
    integer :: i
    !$omp do
    do i = 1, size(values)
      values(i) = through_local(i)
    end do
  end subroutine

  recursive integer function factorial(n) result(product)
    integer, intent(in) :: n
    product = 1
    if (n > 1) product = n * factorial(n - 1)
  end function
end module

program calls
  use helpers
  integer :: i, total, values(1000)
  total = 0
  !$omp parallel do reduction(+:total) num_threads(3)
  do i = 1, 300000
    total = total + through_local(i) + digit_sum(i) + automatic(40)
  end do
  !$omp parallel num_threads(3)
  call share_out(values)
  !$omp single
  do i = 1, 10
    !$omp task firstprivate(i)
    values(i) = through_local(i * i)
    !$omp end task
  end do
  !$omp end single
  !$omp end parallel
  call shift(values, 0)
  call shift(values, 7, [3])
  call count_up
  print *, total, sum(doubled(values)), factorial(6)
contains
  subroutine count_up
    total = total + 1
  end subroutine
end program
