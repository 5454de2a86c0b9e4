"""Maps the three packages to their folders."""

from setuptools import find_packages, setup

setup(
    packages=[*find_packages("core"), *find_packages("desktop"), "crownhead_resources"],
    package_dir={
        "crownhead": "core/crownhead",
        "crownhead_desktop": "desktop/crownhead_desktop",
        "crownhead_resources": "resources",
    },
    package_data={"crownhead": ["py.typed"], "crownhead_resources": ["**/*"]},
)
