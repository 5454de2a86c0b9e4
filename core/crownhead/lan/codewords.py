"""The 256 words of which codes are made: everyday things, none the start of another.

They are part of the protocol, and so are never translated or changed.
"""

_WORDS = """
    acorn album anchor angel apple apron arrow atlas autumn bacon badger bagel balloon bamboo
    banana banjo barrel basket beaver bicycle biscuit blanket bottle bridge bubble bucket
    buffalo butter cabbage cactus camel candle canoe canyon captain carpet castle cello cherry
    chicken chimney circus clover cobra coconut coffee comet compass cookie copper cotton cowboy
    crayon cricket crystal cupcake daisy dentist diamond dinner doctor dolphin domino donkey
    dragon drum eagle echo elbow elephant emerald engine fabric falcon farmer feather fiddle
    finger flag flute forest fossil fountain fox frog galaxy garden gecko ginger giraffe glove
    goat gold goose gorilla grape guitar hammer harvest hazel hedgehog helmet hippo hockey honey
    hotel iceberg igloo insect island ivory jacket jaguar jelly jigsaw juice jungle kangaroo
    kayak kettle kitchen kiwi koala ladder lagoon lantern laptop lava lemon leopard lettuce
    library lion lizard lobster magnet mango maple marble meadow melon mermaid mirror monkey
    moon muffin museum music napkin nest noodle nutmeg ocean octopus olive onion opera orange
    orbit ostrich otter owl oyster paddle palace panda paper parrot peach pebble pencil penguin
    pepper piano picnic pigeon pillow pilot pirate pizza planet plum pocket pony popcorn potato
    pretzel pumpkin puppy puzzle pyramid queen rabbit radio rainbow raven ribbon river robot
    ruby saddle salad sandal scarf school shadow shark silver sister snake sofa soup spider
    sponge squirrel statue sugar summer sunset swan table taxi teapot temple tennis thunder
    tiger toast tomato torch tractor trumpet tulip tunnel turtle umbrella uncle unicorn valley
    vanilla velvet village violin volcano waffle wagon walnut walrus window winter wizard wolf
    yellow yogurt zebra zipper
"""

WORDS = tuple(_WORDS.split())
