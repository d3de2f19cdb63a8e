%a = calc.number 2
%b = calc.number 20
%half = calc.add %a, %b
%all = calc.add %half, %b
calc.print "answer" = %all
calc.print %half
