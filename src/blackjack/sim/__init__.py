"""The simulator: what a whole strategy or counting plan earns."""
