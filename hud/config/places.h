// Where our own files live. The caller frees each path.
#pragma once

char *home_folder(void);
char *default_database_path(void);
char *default_settings_path(void);
char *program_path(void);

// A file under layouts/: the user's copy if there is one, or else the shipped one, or NULL.
char *find_layout_file(const char *relative_path);

// With a leading "~/" spelled out.
char *expand_home(const char *path);
