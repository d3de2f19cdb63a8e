! The types of `records.f90`. They stand apart so that their large descriptors stay out of its output.
module record_types
  implicit none
  type :: node
    character(8) :: label
    type(node), pointer :: next => null()
  end type
  type, abstract :: figure
  end type
  type, extends(figure) :: square
    real :: side
  end type
end module
