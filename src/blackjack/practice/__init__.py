"""The course, drills, the test and counting: what is asked, and the right answers."""
