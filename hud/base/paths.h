// Where our own files live. The caller frees each path.
#pragma once

char *home_folder(void);
char *data_folder(void);
char *settings_folder(void);
char *default_database_path(void);
char *program_path(void);

// A path such as "layouts/spin.ini", in the user's settings folder or among the shipped files.
// Neither need exist.
char *user_file(const char *relative_path);
char *shipped_file(const char *relative_path);

// With a leading "~/" spelled out.
char *expand_home(const char *path);

// Such as its lock. It is hidden, so that the tailer never opens it, which would drop a lock.
char *file_beside_database(const char *database, const char *ending);
