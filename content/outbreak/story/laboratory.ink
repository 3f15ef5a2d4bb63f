// Four tests, each done by using something with the field laboratory.

=== laboratory ===
= kit
+ [Look]
    A microscope, stains, test strips and culture dishes, in a case made for a trombone. Use it with whatever you suspect.
- -> DONE

= slide
+ [Look]
    A brown smear. It will say more under the microscope.
+ [Use with kit] -> blood
- -> DONE

= blood
There are no malaria parasites in the red cells, and the typhoid test stays smooth. But you can count the platelets on your fingers.
You try the dengue strip last. A second line comes up, as neat as a ruled margin.
-> DONE

= soup
You stain a drop of the soup, and search it from edge to edge. Nothing is alive in it. It is the cleanest thing in town.
-> DONE

= water
The pump water leaves the reagent clear. Whatever the town is doing with its drains, it is doing it somewhere else.
-> DONE

= larva
Under the lens, one larva has a short, fat breathing tube and a row of spines like a comb. It is the young of the striped mosquito, and of no other.
-> DONE
