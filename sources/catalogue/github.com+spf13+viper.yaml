name: Viper
# The source is the reading, so a program that uses only the environment stays clean.
# The package's own viper has the cells @viper*; those that the program makes share @madeViper*.
sources:
  - {func: ".{ReadInConfig,MergeInConfig,WatchConfig}", kind: file, at: "@viperMerged", file: "@viper.elem"}
  - {func: ".Viper.{ReadInConfig,MergeInConfig,WatchConfig}", kind: file, at: "@madeViperMerged", file: "@madeViper.elem"}
  - {func: ".{Read,Watch}RemoteConfig", kind: web, at: "@viperMerged"}
  - {func: ".Viper.{Read,Watch}RemoteConfig", kind: web, at: "@madeViperMerged"}
sinks:
  - {func: ".{,Viper.}{AddConfigPath,SetConfigFile}", rule: file-read, at: arg0}
  - {func: ".{,Viper.}{,Safe}WriteConfigAs", rule: file-write, at: arg0}
flows:
  - {func: ".{AddConfigPath,SetConfigFile}", from: arg0, to: "@viper.elem", keep: same}
  - {func: ".Viper.{AddConfigPath,SetConfigFile}", from: arg0, to: "@madeViper.elem", keep: same}
  - {func: ".ConfigFileUsed", from: "@viper.elem", to: result0, keep: same}
  - {func: ".Viper.ConfigFileUsed", from: "@madeViper.elem", to: result0, keep: same}
  # What the program sets itself comes back under its key.
  - {func: ".Set", from: arg1, to: "@viperKeys.[arg0]"}
  # One default is no reason to take a whole unmarshalled config for its kind.
  - {func: ".{,Viper.}SetDefault", from: arg1, to: "@viperDefaults.[arg0]"}
  - {func: ".Viper.Set{,Default}", from: arg1, to: "@madeViperKeys.[arg0]"}
  - {func: ".{ReadConfig,MergeConfig,MergeConfigMap}", from: arg0, to: "@viperMerged"}
  - {func: ".Viper.{ReadConfig,MergeConfig,MergeConfigMap}", from: arg0, to: "@madeViperMerged"}
  - {func: ".Get{,String,StringSlice,StringMap,StringMapString,StringMapStringSlice,Int*,Uint*,Float64,Duration,Time,SizeInBytes}", from: ["@viperKeys.[arg0]", "@viperDefaults.[arg0]", "@viperMerged"], to: result0}
  - {func: ".Viper.Get{,String,StringSlice,StringMap,StringMapString,StringMapStringSlice,Int*,Uint*,Float64,Duration,Time,SizeInBytes}", from: ["@madeViperKeys.[arg0]", "@madeViperMerged"], to: result0}
  - {func: ".All{Settings,Keys}", from: ["@viperKeys", "@viperMerged"], to: result0}
  - {func: ".Viper.All{Settings,Keys}", from: ["@madeViperKeys", "@madeViperMerged"], to: result0}
  - {func: ".Unmarshal{,Exact}", from: ["@viperKeys", "@viperMerged"], to: arg0}
  - {func: ".Viper.Unmarshal{,Exact}", from: ["@madeViperKeys", "@madeViperMerged"], to: arg0}
  - {func: ".UnmarshalKey", from: ["@viperKeys.[arg0]", "@viperDefaults.[arg0]", "@viperMerged"], to: arg1}
  - {func: ".Viper.UnmarshalKey", from: ["@madeViperKeys.[arg0]", "@madeViperMerged"], to: arg1}
  # Once the package's own viper is handed out, any viper may be that one.
  - {func: .GetViper, from: "@viper.elem", to: "@madeViper.elem", keep: same}
  - {func: .GetViper, from: "@madeViper.elem", to: "@viper.elem", keep: same}
  - {func: ".{GetViper,Sub}", from: ["@viperKeys", "@viperMerged"], to: "@madeViperMerged"}
  - {func: .GetViper, from: ["@madeViperKeys", "@madeViperMerged"], to: "@viperMerged"}
