"""Card pictures: finding them in a folder or zip, telling which is which, and drawing them."""
