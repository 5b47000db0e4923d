"""From a record to the files of a site, and those files into a folder."""
