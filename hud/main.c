#include <stdio.h>
#include <sys/stat.h>

#include "hud/base/console.h"
#include "hud/base/log.h"
#include "hud/base/say.h"
#include "hud/cli/command.h"

static enum exit_status run(struct invocation *call) {
    struct error error;
    enum exit_status status = STATUS_FAILED;
    if (option_value(call, &verbose_option))
        log_set_verbose();
    if (settings_load(&call->settings, option_value(call, &config_option), &error)) {
        for (enum room_id room = 0; room < ROOMS; room++)
            zone_set_for_room(room, call->settings.zones[room]);
        status = call->command->run(call);
    } else {
        say("%s", error.message);
    }
    settings_destroy(&call->settings);
    return status;
}

int main(int argc, char **argv) {
    umask(077); // whatever it writes may hold hands, notes or names
    struct console *console = console_open(argc > 1);
    struct invocation call;
    struct error error;
    enum exit_status status = STATUS_DONE;
    if (!invocation_parse(&call, argc, argv, &error)) {
        say("%s; see `pokerhud --help`", error.message);
        status = STATUS_USAGE;
    } else if (option_value(&call, &help_option)) {
        print_help(call.named_command ? call.command : NULL);
    } else if (option_value(&call, &version_option)) {
        puts("pokerhud " POKERHUD_VERSION);
    } else {
        status = run(&call);
    }
    invocation_destroy(&call);

    if (fflush(stdout) != 0 || ferror(stdout)) {
        say("the output could not all be written");
        status = STATUS_FAILED;
    }
    console_close(console, status != STATUS_DONE);
    return (int)status;
}
