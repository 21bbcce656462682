#include "tests/support/browser.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tail/files.h"

// Where Chromium expects its commands, and writes its answers.
enum { COMMANDS_DESCRIPTOR = 3, ANSWERS_DESCRIPTOR = 4, SPARE_DESCRIPTORS = 10 };

struct browser {
    pid_t id;
    int socket;
    struct buffer received;
    int commands;
    const char *tracker;
    const char *site; // what every request must begin with
};

bool chromium_is_installed(void) {
    return process_end(process_start(ARGUMENTS("chromium", "--version")), 0).status == 0;
}

static void run_chromium(int socket) {
    socket = fcntl(socket, F_DUPFD, SPARE_DESCRIPTORS);
    dup2(socket, COMMANDS_DESCRIPTOR);
    dup2(socket, ANSWERS_DESCRIPTOR);
    setpgid(0, 0);
    // Its sandbox cannot start as root.
    const char *const *arguments =
        ARGUMENTS("chromium", "--headless", "--remote-debugging-pipe", "--user-data-dir=profile",
                  "--window-size=1280,900", "--disable-gpu", "--disable-quic", "--no-first-run",
                  "--disable-background-networking", "--disable-component-update", "--disable-sync",
                  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                  geteuid() == 0 ? "--no-sandbox" : NULL);
    if (freopen("chromium.log", "w", stderr))
        execvp(arguments[0], (char *const *)arguments);
    _exit(127);
}

static void close_browser(void *context) {
    struct browser *browser = context;
    close(browser->socket);
    kill(-browser->id, SIGKILL);
    waitpid(browser->id, NULL, 0);
    buffer_destroy(&browser->received);
}

static json_t *receive(struct browser *browser) {
    enum { CHUNK = 1 << 16 };
    struct buffer *received = &browser->received;
    while (!received->size || !memchr(received->data, '\0', received->size)) {
        require(poll(&(struct pollfd){browser->socket, POLLIN, 0}, 1, 3 * TIMEOUT_MS) == 1);
        ssize_t count = read(browser->socket, buffer_reserve(received, CHUNK), CHUNK);
        require(count > 0);
        received->size += (size_t)count;
    }
    const char *message = text("%s", received->data);
    received->size -= strlen(message) + 1;
    memmove(received->data, received->data + strlen(message) + 1, received->size);
    return parse_json(message);
}

static void judge_event(const struct browser *browser, json_t *event) {
    const char *method = string_at(event, "method");
    bool wrong = strcmp(method, "Runtime.exceptionThrown") == 0 ||
                 strcmp(method, "Runtime.consoleAPICalled") == 0 ||
                 (strcmp(method, "Log.entryAdded") == 0 &&
                  !strstr(string_at(event, "params.entry.text"), "status of 400"));
    if (strcmp(method, "Network.requestWillBeSent") == 0) {
        const char *url = string_at(event, "params.request.url");
        wrong = !span_starts(span_of(url), browser->site) && !span_starts(span_of(url), "data:");
    }
    if (wrong)
        give_up(keep(json_dumps(event, 0)), __FILE__, __LINE__);
}

// Takes over `parameters`.
static json_t *command(struct browser *browser, const char *method, json_t *parameters) {
    json_t *message = json_pack("{si ss so* ss*}", "id", ++browser->commands, "method", method,
                                "params", parameters, "sessionId", browser->tracker);
    const char *line = keep(json_dumps(message, JSON_COMPACT));
    json_decref(message);
    require(write(browser->socket, line, strlen(line) + 1) == (ssize_t)strlen(line) + 1);
    for (;;) {
        json_t *answer = receive(browser);
        if (json_object_get(answer, "id"))
            return json_at(answer, "result");
        judge_event(browser, answer);
    }
}

const char *browser_ask(struct browser *browser, const char *expression) {
    json_t *result = command(browser, "Runtime.evaluate",
                             json_pack("{ss}", "expression", text("String(%s)", expression)));
    if (json_object_get(result, "exceptionDetails"))
        give_up(text("%s: %s", expression, string_at(result, "result.description")), __FILE__,
                __LINE__);
    return string_at(result, "result.value");
}

// Until the view that the address names is drawn.
static void settle(struct browser *browser) {
    await(strcmp(browser_ask(browser,
                             "document.querySelector('main:not([aria-busy])')?.dataset.address"
                             " === location.hash"),
                 "true") == 0);
}

struct browser *browser_open(const char *path) {
    struct browser *browser = keep(allocate(1, sizeof *browser));
    int sockets[2];
    require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) == 0);
    fflush(NULL);
    browser->id = fork();
    require(browser->id >= 0);
    if (browser->id == 0)
        run_chromium(sockets[1]);
    close(sockets[1]);
    browser->socket = sockets[0];
    defer(close_browser, browser);

    bool served = span_starts(span_of(path), "http:");
    const char *url = served ? path : text("file://%s", (char *)keep(path_resolve(path)));
    browser->site = text("%.*s", (int)strcspn(url, "?"), url);
    json_t *target =
        command(browser, "Target.createTarget", json_pack("{ss}", "url", "about:blank"));
    browser->tracker = string_at(
        command(browser, "Target.attachToTarget",
                json_pack("{ss sb}", "targetId", string_at(target, "targetId"), "flatten", true)),
        "sessionId");
    command(browser, "Runtime.enable", NULL);
    command(browser, "Log.enable", NULL);
    command(browser, "Network.enable", NULL);
    command(browser, "Page.navigate", json_pack("{ss}", "url", url));
    settle(browser);
    return browser;
}

void browser_go(struct browser *browser, const char *fragment) {
    browser_ask(browser, text("location.hash = \"%s\"", fragment));
    settle(browser);
}

void browser_back(struct browser *browser) {
    const char *before = browser_ask(browser, "location.hash");
    browser_ask(browser, "history.back()");
    await(strcmp(browser_ask(browser, "location.hash"), before) != 0);
    settle(browser);
}

void browser_reload(struct browser *browser) {
    browser_ask(browser, "document.querySelector('main').remove()");
    command(browser, "Page.reload", NULL);
    settle(browser);
}

void browser_resize(struct browser *browser, int width, int height) {
    command(browser, "Emulation.setDeviceMetricsOverride",
            json_pack("{si si si sb}", "width", width, "height", height, "deviceScaleFactor", 1,
                      "mobile", false));
}

void browser_choose_file(struct browser *browser, const char *selector, const char *path) {
    json_t *input =
        command(browser, "Runtime.evaluate",
                json_pack("{ss}", "expression", text("document.querySelector(\"%s\")", selector)));
    command(browser, "DOM.setFileInputFiles",
            json_pack("{s[s] ss}", "files", (char *)keep(path_resolve(path)), "objectId",
                      string_at(input, "result.objectId")));
}

void browser_drop(struct browser *browser, const char *path) {
    for (const char *const *type = ARGUMENTS("dragEnter", "dragOver", "drop"); *type; type++)
        command(browser, "Input.dispatchDragEvent",
                json_pack("{ss si si s{s[] s[s] si}}", "type", *type, "x", 600, "y", 400, "data",
                          "items", "files", (char *)keep(path_resolve(path)), "dragOperationsMask",
                          1));
}

static const char *visible(const char *selector) {
    return text("[...document.querySelectorAll(\"%s\")].filter((node) => node.checkVisibility())",
                selector);
}

int browser_count(struct browser *browser, const char *selector) {
    return (int)strtol(browser_ask(browser, text("%s.length", visible(selector))), NULL, 10);
}

static const char *first_visible(struct browser *browser, const char *selector) {
    for (int waited = 0; browser_count(browser, selector) == 0; waited += 5)
        pause_or_give_up(waited, selector, __FILE__, __LINE__);
    return text("%s[0]", visible(selector));
}

const char *browser_text(struct browser *browser, const char *selector) {
    return browser_ask(browser, text("%s.textContent", first_visible(browser, selector)));
}

struct point {
    double x, y;
};

static struct point centre_of(struct browser *browser, const char *selector) {
    const char *node = first_visible(browser, selector);
    browser_ask(browser, text("%s.scrollIntoView({block: 'nearest'})", node));
    json_t *bounds =
        parse_json(browser_ask(browser, text("JSON.stringify(%s.getBoundingClientRect())", node)));
    return (struct point){
        json_number_value(json_at(bounds, "x")) + json_number_value(json_at(bounds, "width")) / 2,
        json_number_value(json_at(bounds, "y")) + json_number_value(json_at(bounds, "height")) / 2};
}

static void use_mouse(struct browser *browser, const char *type, struct point at, int clicks) {
    command(browser, "Input.dispatchMouseEvent",
            json_pack("{ss sf sf ss si}", "type", type, "x", at.x, "y", at.y, "button",
                      clicks ? "left" : "none", "clickCount", clicks));
}

void browser_hover(struct browser *browser, const char *selector) {
    use_mouse(browser, "mouseMoved", centre_of(browser, selector), 0);
}

static void click(struct browser *browser, const char *selector, int times) {
    struct point at = centre_of(browser, selector);
    use_mouse(browser, "mouseMoved", at, 0);
    for (int count = 1; count <= times; count++) {
        use_mouse(browser, "mousePressed", at, count);
        use_mouse(browser, "mouseReleased", at, count);
    }
    settle(browser);
}

void browser_click(struct browser *browser, const char *selector) {
    click(browser, selector, 1);
}

void browser_double_click(struct browser *browser, const char *selector) {
    click(browser, selector, 2);
}

void browser_drag(struct browser *browser, const char *selector, const char *target) {
    struct point from = centre_of(browser, selector), to = centre_of(browser, target);
    use_mouse(browser, "mousePressed", from, 1);
    for (int step = 1; step <= 4; step++)
        use_mouse(browser, "mouseMoved",
                  (struct point){from.x + (to.x - 4 - from.x) * step / 4,
                                 from.y + (to.y - from.y) * step / 4},
                  1);
    use_mouse(browser, "mouseMoved", (struct point){to.x - 5, to.y}, 1);
    use_mouse(browser, "mouseReleased", (struct point){to.x - 5, to.y}, 1);
}

// The browser's own handling of these two goes by the key's code.
void browser_press(struct browser *browser, const char *key) {
    int code = strcmp(key, "Enter") == 0 ? '\r' : strcmp(key, "Escape") == 0 ? '\033' : 0;
    for (const char *const *type = ARGUMENTS("keyDown", "keyUp"); *type; type++)
        command(browser, "Input.dispatchKeyEvent",
                json_pack("{ss ss si ss}", "type", *type, "key", key, "windowsVirtualKeyCode", code,
                          "text", code == '\r' ? "\r" : ""));
    settle(browser);
}

void browser_type(struct browser *browser, const char *typed) {
    command(browser, "Input.insertText", json_pack("{ss}", "text", typed));
}
