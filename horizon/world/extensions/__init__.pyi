from horizon.world.contacts import WorldContacts as WorldContacts
from horizon.world.solids import Cover as Cover
from horizon.world.solids import SolidIndex as SolidIndex
