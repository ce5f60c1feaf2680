name: fsnotify
flows:
  # An event's name starts with the watched path. The rest is as clean as a directory listing.
  - {func: ".Watcher.Add{,With}", from: arg0, to: [recv.Events.elem.Name, "recv.#watched"]}
  - {func: .Watcher.WatchList, from: "recv.#watched", to: result0.elem}
traits:
  - {func: [.Watcher.Remove, ".{Event,Op}.Has"], is: clean}
