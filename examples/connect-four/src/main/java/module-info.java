module example {
  requires dev.noughts.ai;

  uses dev.noughts.core.Variant;

  provides dev.noughts.core.Variant with
      example.ConnectFourVariant;
}
