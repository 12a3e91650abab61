"""`Entity.move`: what one movement does to an entity, beyond how far it gets."""
