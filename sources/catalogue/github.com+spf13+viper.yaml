name: Viper
# The source is the reading, so a program that uses only the environment stays clean.
# The package's own viper has the cells @viper*. One that the program makes holds its paths in
# #files, and what it has read in #merged. The cells @madeViper* pool them all, for GetViper.
sources:
  - {func: ".{ReadInConfig,MergeInConfig,WatchConfig}", kind: file, at: "@viperMerged", file: "@viper.elem"}
  - {func: ".Viper.{ReadInConfig,MergeInConfig,WatchConfig}", kind: file, at: &merged ["recv.#merged", "@madeViperMerged"], file: "recv.#files"}
  - {func: ".{Read,Watch}RemoteConfig", kind: web, at: "@viperMerged"}
  - {func: ".Viper.{Read,Watch}RemoteConfig", kind: web, at: *merged}
sinks:
  - {func: ".{,Viper.}{AddConfigPath,SetConfigFile,SetConfigName}", rule: file-read, at: arg0}
  - {func: ".{,Viper.}{,Safe}WriteConfigAs", rule: file-write, at: arg0}
flows:
  - {func: .SetConfigFile, from: arg0, to: "@viper.elem", keep: same}
  - {func: .Viper.SetConfigFile, from: ["recv.#files", arg0], to: ["recv.#files", "@madeViper.elem"], keep: same}
  # The name is looked for in each directory, whichever was given first.
  - {func: .SetConfigName, from: arg0, to: "@viperName.elem", keep: same}
  - {func: .Viper.SetConfigName, from: arg0, to: "@madeViperName.elem", keep: same}
  - {func: .AddConfigPath, from: [arg0, "@viperName.elem"], to: "@viper.elem", keep: text, sep: "'/'"}
  - {func: .Viper.AddConfigPath, from: [arg0, "@madeViperName.elem"], to: ["recv.#added", "@madeViper.elem"], keep: text, sep: "'/'"}
  # With no name set those paths have a hole, so this stand-in ties a write of ConfigFileUsed to the reading (P9).
  - {func: .AddConfigPath, from: "'/etc/viper/config'", to: "@viper.elem", keep: same}
  - {func: .Viper.AddConfigPath, from: ["'/etc/viper/made'", "recv.#files", "recv.#added"], to: "recv.#files", keep: same}
  - {func: ".ConfigFileUsed", from: "@viper.elem", to: result0, keep: same}
  - {func: ".Viper.ConfigFileUsed", from: "recv.#files", to: result0, keep: same}
  # What the program sets itself comes back under its key.
  - {func: ".Set", from: arg1, to: "@viperKeys.[arg0]", keep: encoded, tag: mapstructure}
  # One default is no reason to take a whole unmarshalled config for its kind.
  - {func: ".{,Viper.}SetDefault", from: arg1, to: "@viperDefaults.[arg0]"}
  - {func: ".Viper.Set{,Default}", from: arg1, to: ["recv.[arg0]", "@madeViperKeys.[arg0]"]}
  - {func: ".{ReadConfig,MergeConfig,MergeConfigMap}", from: arg0, to: "@viperMerged"}
  - {func: ".Viper.{ReadConfig,MergeConfig,MergeConfigMap}", from: arg0, to: *merged}
  - {func: ".Get{,String,StringSlice,StringMap,StringMapString,StringMapStringSlice,Int*,Uint*,Float64,Duration,Time,SizeInBytes}", from: ["@viperKeys.[arg0]", "@viperDefaults.[arg0]", "@viperMerged"], to: result0}
  - {func: ".Viper.Get{,String,StringSlice,StringMap,StringMapString,StringMapStringSlice,Int*,Uint*,Float64,Duration,Time,SizeInBytes}", from: ["recv.[arg0]", "recv.#merged"], to: result0}
  - {func: ".All{Settings,Keys}", from: ["@viperKeys", "@viperMerged"], to: result0}
  - {func: ".Viper.All{Settings,Keys}", from: [recv, "recv.#merged"], to: result0}
  - {func: ".Unmarshal{,Exact}", from: ["@viperKeys", "@viperMerged"], to: arg0}
  - {func: ".Viper.Unmarshal{,Exact}", from: [recv, "recv.#merged"], to: arg0}
  - {func: ".UnmarshalKey", from: ["@viperKeys.[arg0]", "@viperDefaults.[arg0]", "@viperMerged"], to: arg1}
  - {func: ".Viper.UnmarshalKey", from: ["recv.[arg0]", "recv.#merged"], to: arg1}
  - {func: .Viper.Sub, from: [recv, "recv.#merged"], to: "result0.#merged"}
  - {func: ".{GetViper,Sub}", from: ["@viperKeys", "@viperMerged"], to: "result0.#merged"}
  # Once the package's own viper is handed out, any viper may be that one.
  - {func: .GetViper, from: "@viper.elem", to: "result0.#files", keep: same}
  - {func: .GetViper, from: "@madeViper.elem", to: "@viper.elem", keep: same}
  - {func: .GetViper, from: ["@madeViperKeys", "@madeViperMerged"], to: "@viperMerged"}
