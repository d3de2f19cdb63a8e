! Recursive and polymorphic types, strings and allocation.
module records
  use record_types
  implicit none
contains
  subroutine push(head, label)
    type(node), pointer :: head, fresh
    character(*), intent(in) :: label
    allocate (fresh)
    fresh%label = trim(label) // "!"
    fresh%next => head
    head => fresh
  end subroutine

  real function area(shape)
    class(figure), intent(in) :: shape
    select type (shape)
    type is (square)
      area = shape%side**2
    class default
      area = 0
    end select
  end function

  integer function grade(score)
    integer, intent(in) :: score
    select case (score)
    case (:49)
      grade = 0
    case (50, 60:79)
      grade = 1
    case default
      grade = 2
    end select
  end function
end module
